/** What this browser holds: saved work, the site for use offline, and the way to clear it. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DownloadBar } from "../dictionaries/DictionaryStatus.tsx";
import { downloads } from "../dictionaries/download.ts";
import { DICTIONARY_NAMES } from "../dictionaries/files.ts";
import { whileBusy } from "../engine/client.ts";
import { t } from "../locales/index.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { isPrepared, prepare, updateWaits } from "./offline.ts";
import { clearEverything, currentId, flush, openEntry } from "./session.ts";
import { type Entry, entries, remove } from "./store.ts";

function ownEntries(): Entry[] {
  flush();
  return entries().filter(({ holds }) => holds !== "example");
}

export function WorkDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [saved] = useState(ownEntries);
  // An entry is only struck through until the dialog closes, so a slip can be taken back.
  const [struck, setStruck] = useState<string[]>([]);
  const toRemove = useRef(struck);
  toRemove.current = struck;
  useEffect(() => () => void remove(toRemove.current), []);
  const words = t.saved;
  const when = new Intl.DateTimeFormat(t.language, { dateStyle: "medium", timeStyle: "short" });
  const open = (entry: Entry): void => void whileBusy(() => openEntry(entry).then(onClose));
  const strike = ({ id }: Entry): void =>
    setStruck(struck.includes(id) ? struck.filter((other) => other !== id) : [...struck, id]);
  return (
    <Dialog title={words.title} kind="saved" onClose={onClose}>
      <p class="gloss">{saved.length > 0 ? words.gloss : words.nothing}</p>
      <ul class="entries">
        {saved.map((entry) => (
          <li key={entry.id}>
            <button
              type="button"
              class="document"
              aria-pressed={entry.id === currentId()}
              disabled={struck.includes(entry.id)}
              onClick={() => open(entry)}
            >
              <span class="words">{entry.title}</span>
              <small>{entry.visit ? words.fromLink(when.format(entry.changed)) : when.format(entry.changed)}</small>
            </button>
            <IconButton
              icon="close"
              label={words.remove(entry.title)}
              disabled={entry.id === currentId()}
              pressed={struck.includes(entry.id)}
              onClick={() => strike(entry)}
            />
          </li>
        ))}
      </ul>
      <Offline />
      <section>
        <button type="button" class="button danger" onClick={clearEverything}>
          {words.clear}
        </button>
        <p class="gloss">{words.clearGloss}</p>
      </section>
    </Dialog>
  );
}

function Offline(): JSX.Element {
  const [state, setState] = useState<keyof typeof t.saved.offline>("unprepared");
  useEffect(() => void isPrepared().then((ready) => ready && setState("ready")), []);
  const start = async (): Promise<void> => {
    setState("preparing");
    setState((await prepare()) ? "ready" : "failed");
  };
  return (
    <section>
      <button type="button" class="button" disabled={state === "preparing" || state === "ready"} onClick={start}>
        {t.saved.prepare}
      </button>
      <p class="gloss" aria-live="polite">
        {t.saved.offline[state]} {updateWaits.value && t.saved.updateWaits}
      </p>
      {DICTIONARY_NAMES.map((name) => {
        const download = downloads.value[name];
        return download?.failed === false && <DownloadBar key={name} name={name} {...download} />;
      })}
    </section>
  );
}

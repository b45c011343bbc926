import type { JSX } from "preact";
import type { DictionaryName } from "wordglass";
import { missed } from "../engine/client.ts";
import { t } from "../locales/index.ts";
import { useSummary } from "../state/summary.ts";
import { type Download, downloads, obtain } from "./download.ts";
import { DICTIONARY_NAMES } from "./files.ts";

/** Marks the results as provisional for as long as they lack a dictionary, and shows how near it is. */
export function DictionaryStatus(): JSX.Element {
  const notices = useSummary()?.notices ?? [];
  const isLacking = (name: DictionaryName): boolean =>
    missed.value.includes(name) ||
    notices.some((notice) => notice.code === "provisional" && notice.dictionary === name);
  return (
    <>
      {DICTIONARY_NAMES.filter(isLacking).map((name) => {
        const download = downloads.value[name];
        return download && <Status key={name} name={name} download={download} />;
      })}
    </>
  );
}

function Status({ name, download }: { name: DictionaryName; download: Download }): JSX.Element {
  const words = t.dictionaries;
  return (
    <div class="provisional" role={download.failed ? "alert" : undefined}>
      <strong>{words.provisional}</strong>
      <span>
        {(download.failed ? words.failed : words.loading)(words.names[name])} {words.meanwhile[name]}
      </span>
      {download.failed ? (
        <button type="button" class="button" onClick={() => obtain(name)}>
          {words.retry}
        </button>
      ) : (
        <DownloadBar name={name} {...download} />
      )}
    </div>
  );
}

export function DownloadBar({
  name,
  bytes,
  total,
}: {
  name: DictionaryName;
  bytes: number;
  total?: number;
}): JSX.Element {
  const label = t.dictionaries.loading(t.dictionaries.names[name]);
  return (
    <span class="download">
      {total ? <progress aria-label={label} max={total} value={bytes} /> : <progress aria-label={label} />}
      {total && <small>{t.dictionaries.megabytes((bytes / 1e6).toFixed(1), (total / 1e6).toFixed(1))}</small>}
    </span>
  );
}

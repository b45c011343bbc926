import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { DictionaryStatus } from "../dictionaries/DictionaryStatus.tsx";
import { whileBusy } from "../engine/client.ts";
import { saveFile } from "../export/save.ts";
import { t } from "../locales/index.ts";
import { setup } from "../state/setup.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useCopy } from "../ui/use-copy.ts";
import { type Shared, share } from "./sharing.ts";

/** The most characters that any QR code holds. */
const QR_LENGTH = 2953;

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [shared, setShared] = useState<Shared>();
  const [outcome, copy] = useCopy();
  // It is made again when a dictionary comes, so that the morphemes go with it.
  useEffect(() => void whileBusy(async () => setShared(await share())), [setup.value]);
  const [link, words] = [shared?.link, t.sharing];
  const actions = (
    <>
      {link && (
        <button type="button" class="button primary" onClick={() => copy(link)}>
          {words.copy}
        </button>
      )}
      <button
        type="button"
        class="button"
        disabled={!shared}
        onClick={() => shared && saveFile(`${words.fileName}.wordglass`, shared.file)}
      >
        {words.saveFile}
      </button>
    </>
  );
  return (
    <Dialog title={words.title} kind="share" note={outcome} {...{ onClose, actions }}>
      <p>{shared && !link ? words.tooLarge : words.gloss}</p>
      <DictionaryStatus />
      {link && (
        <input
          type="text"
          class="code"
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {link && (link.length <= QR_LENGTH ? <QrCode text={link} /> : <p class="gloss">{words.noQr}</p>)}
    </Dialog>
  );
}

/** Black on white in either theme, as cameras expect. */
function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: "L", border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={t.sharing.qr} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../locales/index.ts";

/** Where the page's word lists and examples come from, and under which licences. */
export function Credits(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="link" onClick={() => dialog.current?.showModal()}>
        {t.credits.title}
      </button>
      <dialog ref={dialog} class="dialog credits" aria-label={t.credits.title}>
        <h2>{t.credits.title}</h2>
        <ul>
          {t.credits.lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <div class="toolbar">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {t.python.close}
          </button>
        </div>
      </dialog>
    </>
  );
}

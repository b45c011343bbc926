import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import { Dialog } from "../ui/Dialog.tsx";

/** Where the page's word lists and examples come from, and under which licences. */
export function Credits(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t.credits.title}
      </button>
      {open && (
        <Dialog title={t.credits.title} kind="credits" onClose={() => setOpen(false)}>
          <ul>
            {t.credits.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <a class="link" href="third-party-notices.txt" target="_blank" rel="noopener">
            third-party-notices.txt
          </a>
        </Dialog>
      )}
    </>
  );
}

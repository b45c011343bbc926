/** The documents are shown a page at a time. */
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Range } from "wordglass";
import { t } from "../../locales/index.ts";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { IconButton } from "../../ui/Icon.tsx";

const PAGE = 20;

/** A document on the page that is shown. It follows the one that is picked. */
const wanted = signal(0);
pickedDocument.subscribe((picked) => {
  if (picked !== null) wanted.value = picked;
});

export function usePage(): Range {
  const total = useSummary()?.documents ?? 0;
  return { first: PAGE * Math.floor(Math.max(0, Math.min(wanted.value, total - 1)) / PAGE), count: PAGE };
}

function Pager(): JSX.Element | null {
  const [total, { first }] = [useSummary()?.documents ?? 0, usePage()];
  const turn = (pages: number): void => {
    wanted.value = first + pages * PAGE;
  };
  if (total <= PAGE) return null;
  return (
    <span class="pager">
      <IconButton icon="previous" label={t.app.previous} disabled={first === 0} onClick={() => turn(-1)} />
      {t.app.page(first + 1, Math.min(first + PAGE, total), total)}
      <IconButton icon="next" label={t.app.next} disabled={first + PAGE >= total} onClick={() => turn(1)} />
    </span>
  );
}

/** A list of documents, in large type while there are few. */
export function Rows({ small = false, children }: { small?: boolean; children: ComponentChildren }): JSX.Element {
  const many = small || (useSummary()?.documents ?? 0) > 12;
  return (
    <ol class={many ? "tokenized many" : "tokenized"} data-spot="tokens">
      {children}
    </ol>
  );
}

/** One of them, beside its number. A text that is only being tried has none. */
export function Row({ document, children }: { document: number | null; children: ComponentChildren }): JSX.Element {
  const picked = document !== null && pickedDocument.value === document;
  return (
    <li class={picked ? "picked" : undefined}>
      {document === null ? (
        <span />
      ) : (
        <button
          type="button"
          class="number"
          aria-label={t.documents.one(document)}
          aria-pressed={picked}
          onClick={() => toggleDocument(document)}
        >
          {document + 1}
        </button>
      )}
      <div>{children}</div>
    </li>
  );
}

/** What stays in sight below a list: its key, and the pager. */
export function Foot({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="tokens-foot">
      {children}
      <Pager />
    </div>
  );
}

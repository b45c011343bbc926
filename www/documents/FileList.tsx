import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { files, replace } from "../state/documents.ts";
import { pickedDocument } from "../state/selection.ts";
import { useSummary } from "../state/summary.ts";
import { DocumentButton } from "../ui/DocumentButton.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { GuessesButton } from "./GuessesButton.tsx";
import { present } from "./open.ts";

/** The height of a row in pixels, and how many rows are fetched together. */
const ROW = 30;
const BLOCK = 20;

/** The opened files, and their documents in a list that holds only the rows near those in sight. */
export function FileList(): JSX.Element {
  const total = useSummary()?.fromFiles ?? 0;
  const scroller = useRef<HTMLElement>(null);
  const [block, setBlock] = useState(0);
  const first = Math.max(0, block - 1) * BLOCK;
  const { answer } = useAnswer("excerpts", { first, count: Math.max(0, Math.min(4 * BLOCK, total - first)) });

  const picked = pickedDocument.value;
  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list || picked === null) return;
    const top = picked * ROW;
    if (top < list.scrollTop || top + ROW > list.scrollTop + list.clientHeight) list.scrollTop = top - 2 * ROW;
  }, [picked]);

  const guesses = useAnswer("opened").answer?.guesses;
  const name = t.documents.files(files.value.map((file) => file.options.name ?? ""));
  return (
    <div class="file">
      <div class="file-name">
        <span class="words" title={name}>
          {name}
        </span>
        <IconButton icon="close" label={t.documents.close(name)} onClick={() => replace({ ...present(), files: [] })} />
      </div>
      {guesses && <GuessesButton guesses={guesses} opening={present} />}
      <section
        ref={scroller}
        class="file-list"
        aria-label={t.documents.fromFiles}
        onScroll={(event) => setBlock(Math.floor(event.currentTarget.scrollTop / ROW / BLOCK))}
      >
        <div style={{ height: `${total * ROW}px` }}>
          {answer?.excerpts.map((excerpt) => (
            <div key={excerpt.document} style={{ top: `${excerpt.document * ROW}px`, height: `${ROW}px` }}>
              <DocumentButton excerpt={excerpt} />
              {excerpt.label && (
                <span class="tag" title={excerpt.label}>
                  {excerpt.label}
                </span>
              )}
            </div>
          ))}
        </div>
      </section>
    </div>
  );
}

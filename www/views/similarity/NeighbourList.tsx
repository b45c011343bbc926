import type { JSX } from "preact";
import type { Compared } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { pickedDocument } from "../../state/selection.ts";
import { DocumentButton } from "../../ui/DocumentButton.tsx";

/** The documents most like the picked one, or like the first. */
export function NeighbourList({ compared }: { compared: Compared }): JSX.Element | null {
  const { answer } = useAnswer("neighbours", { compared, document: pickedDocument.value ?? 0 });
  if (!answer) return null;
  const { excerpt, zero, neighbours } = answer;
  return (
    <section class="neighbours">
      <h3>{t.similarity.neighbours(excerpt.document)}</h3>
      <p class="quote">{excerpt.text}</p>
      {neighbours.length === 0 && <p class="gloss">{zero ? t.similarity.zero : t.similarity.alone}</p>}
      <ol>
        {neighbours.map(({ excerpt, value, share, words }) => (
          <li key={excerpt.document}>
            <DocumentButton excerpt={excerpt} />
            <span class="value">{decimal(value)}</span>
            <small>{words.join(", ") || t.similarity.nothingShared}</small>
            <span class="bar">
              <span style={{ width: `${100 * share}%` }} />
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

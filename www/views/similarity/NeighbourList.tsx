import type { JSX } from "preact";
import { unnumbered } from "../../documents/unnumbered.ts";
import { useAnswer } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { compared } from "../../state/compared.ts";
import { pickedDocument } from "../../state/selection.ts";
import { Ranking } from "../../ui/Ranking.tsx";

/** The documents most like the picked one, or like the first. */
export function NeighbourList(): JSX.Element | null {
  const { answer } = useAnswer("neighbours", { compared: compared.value, document: pickedDocument.value ?? 0 });
  if (!answer) return null;
  const { excerpt, zero, neighbours } = answer;
  return (
    <section class="neighbours">
      <h3>{t.similarity.neighbours(excerpt.document)}</h3>
      <p class="quote">
        {excerpt.name && <b>{excerpt.name} </b>}
        {unnumbered(excerpt)}
      </p>
      {neighbours.length === 0 && <p class="gloss">{zero ? t.similarity.zero : t.similarity.alone}</p>}
      <Ranking
        rows={neighbours}
        value={(row) => (
          <Value
            subject={{ kind: "pair", a: excerpt.document, b: row.excerpt.document, ...compared.value }}
            value={row.value}
            format={decimal}
          />
        )}
      />
    </section>
  );
}

/** Documents as the means of their words, beside TF-IDF, which cannot see a synonym. */

import type { JSX } from "preact";
import type { Meanings as Found } from "wordglass";
import { CsvButton } from "../../export/CsvButton.tsx";
import { t } from "../../locales/index.ts";
import { pickDocument, pickedDocument } from "../../state/selection.ts";
import { setter, WordField } from "./controls.tsx";
import { VectorsFrame } from "./Frame.tsx";
import { source, useVectors } from "./pretrained.ts";
import { query } from "./state.ts";
import { Explained, inWords } from "./Working.tsx";

export function Meanings(): JSX.Element {
  const picked = pickedDocument.value ?? 0;
  const latest = useVectors("vectorDocuments", { source: source.value, text: query.value, document: picked });
  const [now, words] = [latest.answer, t.wordVectors.documents];
  return (
    <VectorsFrame
      latest={latest}
      controls={<WordField label={words.text} value={query.value} placeholder={now?.text} onChange={setter(query)} />}
    >
      {!!now?.swaps.length && (
        <section data-spot="vector-swaps">
          <p>{words.reworded(picked + 1)}</p>
          <ul class="vector-grams">
            {now.swaps.map(([own, other]) => (
              <li key={own}>
                <bdi>
                  {own} → <strong>{other}</strong>
                </bdi>
              </li>
            ))}
          </ul>
        </section>
      )}
      {now?.text === "" && <p>{words.nothingToSwap}</p>}
      {!!now?.unknown.length && <p class="gloss">{words.unknown(now.unknown)}</p>}
      {now?.text && <Ranked now={now} picked={picked} />}
    </VectorsFrame>
  );
}

function Ranked({ now: { text, documents }, picked }: { now: Found; picked: number }): JSX.Element {
  const words = t.wordVectors.documents;
  const head = [words.document, words.mean, words.tfidf];
  return (
    <section class="vector-panel" data-spot="vector-documents">
      <table class="vector-table meanings">
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {documents.map(({ excerpt: { document, text: start }, mean, tfidf }) => (
            <tr key={document}>
              <th scope="row">
                <button
                  type="button"
                  class="document"
                  aria-pressed={document === picked}
                  onClick={() => pickDocument(document)}
                >
                  <span class="number">{document + 1}</span>
                  <span class="words">{start}</span>
                </button>
              </th>
              <td>
                <Explained
                  about={{ kind: "cosine", question: { kind: "means", source: source.value, text, document } }}
                >
                  {inWords(mean)}
                </Explained>
              </td>
              <td>
                <Explained about={{ kind: "cosine", question: { kind: "tfidf", text, document } }}>
                  {inWords(tfidf)}
                </Explained>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <CsvButton
        name={words.name}
        rows={() => [head, ...documents.map(({ excerpt, mean, tfidf }) => [excerpt.document + 1, mean, tfidf])]}
      />
      <p class="gloss">{words.gloss}</p>
    </section>
  );
}

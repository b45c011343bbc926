/** Documents as the means of their words, beside TF-IDF, which cannot see a synonym. */

import type { JSX } from "preact";
import type { Meanings as Found } from "wordglass";
import { CsvButton } from "../../export/CsvButton.tsx";
import { t } from "../../locales/index.ts";
import { pickedDocument } from "../../state/selection.ts";
import { bound } from "../../ui/bound.ts";
import { DocumentButton } from "../../ui/DocumentButton.tsx";
import { Table, TableRow } from "../../ui/Table.tsx";
import { WordField } from "./controls.tsx";
import { VectorsFrame } from "./Frame.tsx";
import { source, useVectors } from "./pretrained.ts";
import { query } from "./state.ts";
import { Explained, inWords } from "./Working.tsx";

export function Meanings(): JSX.Element {
  const picked = pickedDocument.value ?? 0;
  const latest = useVectors("vectorDocuments", { source: source.value, text: query.value, document: picked });
  const [now, words] = [latest.answer, t.wordVectors.documents];
  return (
    <VectorsFrame latest={latest} controls={<WordField label={words.text} placeholder={now?.text} {...bound(query)} />}>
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
      {now?.text && <Ranked now={now} />}
    </VectorsFrame>
  );
}

function Ranked({ now: { text, documents } }: { now: Found }): JSX.Element {
  const words = t.wordVectors.documents;
  const head = [words.document, words.mean, words.tfidf];
  return (
    <section class="section" data-spot="vector-documents">
      <Table kind="table of-documents meanings" head={head}>
        {documents.map(({ excerpt, excerpt: { document }, mean, tfidf }) => (
          <TableRow
            key={document}
            name={<DocumentButton excerpt={excerpt} />}
            cells={[
              <Explained
                key="mean"
                about={{ kind: "cosine", question: { kind: "means", source: source.value, text, document } }}
              >
                {inWords(mean)}
              </Explained>,
              <Explained key="tfidf" about={{ kind: "cosine", question: { kind: "tfidf", text, document } }}>
                {inWords(tfidf)}
              </Explained>,
            ]}
          />
        ))}
      </Table>
      <CsvButton
        name={words.name}
        rows={() => [head, ...documents.map(({ excerpt, mean, tfidf }) => [excerpt.document + 1, mean, tfidf])]}
      />
      <p class="gloss">{words.gloss}</p>
    </section>
  );
}

/** The documents as they stand after a step of the pipeline, word by word. */
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Piece, PipelineStep, TokensPage } from "wordglass";
import { type Latest, useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { Row, Rows, usePage } from "./paging.tsx";

/** The document that is shown at length. */
const expanded = signal<number | null>(null);

export function usePieces(step: PipelineStep): Latest<TokensPage> {
  return useAnswer("tokens", { range: usePage(), expanded: expanded.value, step });
}

interface Props {
  page?: TokensPage;
  small?: boolean;
  /** Draws a word. What lies between words is plain text. */
  word: (piece: Piece) => ComponentChildren;
  withNgrams?: boolean;
}

export function Pieces({ page, small, word, withNgrams = false }: Props): JSX.Element {
  const drawn = (pieces: Piece[]): ComponentChildren[] =>
    pieces.map((piece) => (piece.term === null && !piece.dropped ? piece.text : word(piece)));
  const expand = (document: number): void => {
    expanded.value = document;
  };
  return (
    <Rows small={small}>
      {page?.documents.map(({ document, pieces, ngrams, clipped }) => (
        <Row key={document} document={document}>
          <p>
            {pieces.length > 0 ? drawn(pieces) : <span class="gloss">{t.tokens.blank}</span>}
            {clipped && " … "}
            {clipped && expanded.value !== document && (
              <button type="button" class="link" onClick={() => expand(document)}>
                {t.tokens.showMore}
              </button>
            )}
          </p>
          {withNgrams && ngrams.length > 0 && (
            <p class="ngrams">
              <span class="gloss">{t.tokens.ngrams}</span> {drawn(ngrams)}
            </p>
          )}
        </Row>
      ))}
    </Rows>
  );
}

/** What became of a word. */
export function fateOf({ term, dropped, filtered, documents }: Piece): string {
  if (dropped) return t.tokens.reasons[dropped];
  return filtered ? t.tokens.filtered : t.tokens.countsAs(term ?? "", documents);
}

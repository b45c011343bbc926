import type { JSX } from "preact";
import type { CutPiece } from "wordglass";

/** A piece's characters, between the marks that say where in a word it stands. */
const MARKED = /^(##|▁)?(.*?)(<\/w>)?$/su;

function Piece({ label, known = true, lit = false }: Pick<CutPiece, "label"> & Partial<CutPiece>): JSX.Element {
  const [, before, characters, after] = MARKED.exec(label) ?? [];
  return (
    <bdi class={["piece", lit && "coming", !known && "unknown"].filter(Boolean).join(" ")}>
      {before && <small>{before}</small>}
      {characters}
      {after && <small>{after}</small>}
    </bdi>
  );
}

/** The pieces of one word, which stay together where there is room. */
export function Pieces({ pieces }: { pieces: (CutPiece | string)[] }): JSX.Element {
  return (
    <span class="pieces">
      {pieces.map((piece, index) => (
        <Piece key={index} {...(typeof piece === "string" ? { label: piece } : piece)} />
      ))}
    </span>
  );
}

import type { JSX } from "preact";
import type { Piece } from "wordglass";
import { t } from "../../locales/index.ts";
import { closeExplanation, explain } from "../../state/explanation.ts";
import { pickedTerm, toggleTerm } from "../../state/selection.ts";
import { settings } from "../../state/settings.ts";

/** The number of `.hue-N` classes in the style sheet. */
const HUES = 9;

/** What became of a word. */
export function fateOf({ term, dropped, filtered, documents }: Piece): string {
  if (dropped) return t.tokens.reasons[dropped];
  return filtered ? t.tokens.filtered : t.tokens.countsAs(term ?? "", documents);
}

/** Picks a term, and shows the documents that have it. */
function pick(term: string, documents: number): void {
  toggleTerm(term);
  if (pickedTerm.value === term && documents > 0) explain({ kind: "df", term });
  else closeExplanation();
}

/** A piece of a document: a token as a chip, a dropped word struck through, or what lies between. */
export function Chip({ piece, onPoint }: { piece: Piece; onPoint: (piece?: Piece) => void }): JSX.Element {
  const { text, term, dropped, filtered, hue } = piece;
  if (term === null && !dropped) return <>{text}</>;
  const pointing = { title: fateOf(piece), onPointerEnter: () => onPoint(piece), onPointerLeave: () => onPoint() };
  if (term === null || filtered)
    return (
      <s class="dropped" {...pointing}>
        {text}
      </s>
    );

  const stemmed = settings.value.options.stemmer !== "none" && term !== text.toLowerCase();
  return (
    <button
      type="button"
      class={hue === null ? "chip" : `chip hue-${hue % HUES}`}
      aria-pressed={pickedTerm.value === term}
      onClick={() => pick(term, piece.documents)}
      onFocus={() => onPoint(piece)}
      {...pointing}
    >
      {text}
      {stemmed && <small>{term}</small>}
    </button>
  );
}

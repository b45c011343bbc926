import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Piece } from "wordglass";
import { Welcome } from "../../lessons/Welcome.tsx";
import { t } from "../../locales/index.ts";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { StemSwitch, TokenizerSelect } from "../../settings/WordControls.tsx";
import { closeExplanation, explain, explained } from "../../state/explanation.ts";
import { pickedTerm, toggleTerm } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { fateOf, Pieces, usePieces } from "./Pieces.tsx";
import { Foot } from "./paging.tsx";
import { StepFrame } from "./StepFrame.tsx";

/** The number of `.hue-N` classes in the style sheet. */
const HUES = 9;

/** The terms that the whole pipeline leaves. */
export function ResultStep(): JSX.Element {
  const [summary, latest] = [useSummary(), usePieces("result")];
  const [pointed, setPointed] = useState<Piece>();
  return (
    <StepFrame
      latest={latest}
      side={!explained.value && <Welcome />}
      controls={
        <>
          <TokenizerSelect />
          <StemSwitch />
        </>
      }
    >
      <PresetNote />
      {summary?.failure && <ProblemMessage problem={summary.failure} />}
      <Pieces withNgrams page={latest.answer} word={(piece) => <Chip piece={piece} onPoint={setPointed} />} />
      {summary?.documents !== 0 && (
        <Foot>
          <span class="key">
            <span class="chip hue-0">{t.tokens.key.shared}</span>
            <span class="chip">{t.tokens.key.single}</span>
            <s class="dropped">{t.tokens.key.dropped}</s>
          </span>
          <span class="fate">{pointed ? fateOf(pointed) : t.tokens.hint}</span>
        </Foot>
      )}
    </StepFrame>
  );
}

/** Picks a term, and shows the documents that have it. */
function pick(term: string, documents: number): void {
  toggleTerm(term);
  if (pickedTerm.value === term && documents > 0) explain({ kind: "df", term });
  else closeExplanation();
}

/** A token as a chip, or a dropped word struck through. */
function Chip({ piece, onPoint }: { piece: Piece; onPoint: (piece?: Piece) => void }): JSX.Element {
  const { text, term, filtered, hue } = piece;
  const pointing = { title: fateOf(piece), onPointerEnter: () => onPoint(piece), onPointerLeave: () => onPoint() };
  if (term === null || filtered) {
    return (
      <s class="dropped" {...pointing}>
        {text}
      </s>
    );
  }
  // The real word that stands beside a stem elsewhere would only repeat the text here.
  const read = term.replace(/ \(.+\)$/, "");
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
      {read.toLowerCase() !== text.toLowerCase().normalize().replaceAll("’", "'") && <small>{read}</small>}
    </button>
  );
}

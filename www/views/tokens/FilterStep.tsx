import type { ComponentChildren, JSX } from "preact";
import type { Piece } from "wordglass";
import { t } from "../../locales/index.ts";
import { forget, keep, stop } from "../../settings/stop-list.ts";
import { MinLengthField, StopListControls } from "../../settings/WordControls.tsx";
import { changeOptions, settings } from "../../state/settings.ts";
import { useSummary } from "../../state/summary.ts";
import { NumberField } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { fateOf, Pieces, usePieces } from "./Pieces.tsx";
import { Foot } from "./paging.tsx";
import { StepFrame, StepSettings } from "./StepFrame.tsx";

/** The stop list, and the words that are too short or too rare. A click moves a word on to the list or off it. */
export function FilterStep(): JSX.Element {
  const [summary, latest, { options }, words] = [useSummary(), usePieces("result"), settings.value, t.pipeline];
  const filtered = (piece: Piece): ComponentChildren => {
    const { text, word, dropped } = piece;
    if (piece.filtered || (dropped && dropped !== "stop-word")) {
      return (
        <s class={piece.filtered || dropped === "short" ? "dropped here" : "dropped"} title={fateOf(piece)}>
          {text}
        </s>
      );
    }
    const toggle = (): void => (dropped && summary ? keep(word, summary.options) : stop([word]));
    return (
      <button
        type="button"
        class={dropped ? "chip stopped" : "chip"}
        title={(dropped ? words.keepWord : words.stopTerm)(word)}
        onClick={toggle}
      >
        {dropped ? <s>{text || word}</s> : text || word}
      </button>
    );
  };
  const side = (
    <>
      <StepSettings title={t.settings.stopList}>
        <StopListControls rows={6} />
        <Changed title={t.settings.moreStopWords} words={options.moreStopWords} />
        <Changed title={t.settings.keepWords} words={options.keepWords} />
      </StepSettings>
      <StepSettings title={words.shortAndRare}>
        <MinLengthField />
        <NumberField
          label={t.settings.minCount}
          gloss={t.settings.minDfGloss}
          least={1}
          most={1_000_000}
          value={Math.max(1, options.minCount)}
          onChange={(minCount) => changeOptions({ minCount })}
        />
      </StepSettings>
    </>
  );
  return (
    <StepFrame latest={latest} side={side}>
      <Pieces page={latest.answer} word={filtered} />
      <Foot>
        <span class="key">
          <span class="chip">{words.key.kept}</span>
          <span class="chip stopped">
            <s>{words.key.stopped}</s>
          </span>
          <s class="dropped here">{words.key.shortOrRare}</s>
          <s class="dropped">{words.key.earlier}</s>
        </span>
      </Foot>
    </StepFrame>
  );
}

function Changed({ title, words }: { title: string; words: string[] }): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <p class="changed-words">
      <span class="gloss">{title}</span>
      {words.map((word) => (
        <button
          key={word}
          type="button"
          class="chip"
          aria-label={t.pipeline.undoWord(word)}
          onClick={() => forget(word)}
        >
          {word}
          <Icon name="close" />
        </button>
      ))}
    </p>
  );
}

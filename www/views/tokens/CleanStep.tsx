import type { ComponentChildren, JSX } from "preact";
import type { DropReason, Piece } from "wordglass";
import { t } from "../../locales/index.ts";
import { EquivalentsField, StripPatternField } from "../../settings/CleaningControls.tsx";
import { FlagSwitch } from "../../settings/WordControls.tsx";
import { fateOf, Pieces, usePieces } from "./Pieces.tsx";
import { Foot } from "./paging.tsx";
import { StepFrame, StepSettings } from "./StepFrame.tsx";

const STRIPPED: (DropReason | null)[] = ["markup", "address", "stripped", "list-marker"];

function cleaned(piece: Piece): ComponentChildren {
  const { text, word, dropped } = piece;
  if (STRIPPED.includes(dropped)) {
    return (
      <s class="dropped here" title={fateOf(piece)}>
        {text}
      </s>
    );
  }
  if (word === text) return text;
  return (
    <span class="chip hue-1">
      {text}
      <small>{word}</small>
    </span>
  );
}

/** What cleaning takes out of the text, and what it spells anew. */
export function CleanStep(): JSX.Element {
  const latest = usePieces("clean");
  const side = (
    <>
      <StepSettings title={t.pipeline.takeOut}>
        <FlagSwitch flag="stripHtml" />
        <FlagSwitch flag="stripUrls" />
        <FlagSwitch flag="dropListMarkers" />
        <StripPatternField />
      </StepSettings>
      <StepSettings title={t.pipeline.respell}>
        <FlagSwitch flag="lowercase" />
        <FlagSwitch flag="normalize" />
        <FlagSwitch flag="compatibility" />
        <FlagSwitch flag="stripAccents" />
        <EquivalentsField />
      </StepSettings>
    </>
  );
  return (
    <StepFrame latest={latest} side={side}>
      <Pieces page={latest.answer} word={cleaned} />
      <Foot>
        <span class="key">
          <s class="dropped here">{t.pipeline.key.takenOut}</s>
          <span class="chip hue-1">{t.pipeline.key.respelt}</span>
        </span>
      </Foot>
    </StepFrame>
  );
}

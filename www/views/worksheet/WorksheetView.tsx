import type { JSX } from "preact";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { keptChoice } from "../../state/kept.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { Paper } from "./Paper.tsx";
import "./worksheet.css";
import "./print.css";

const part = keptChoice("worksheet.part", ["worksheet", "key", "both"]);

export function WorksheetView(): JSX.Element {
  const latest = useAnswer("worksheet");
  const [sheet, words] = [latest.answer, t.worksheet];
  return (
    <ViewFrame
      title={words.title}
      lead={words.lead}
      latest={latest}
      hint=""
      modes={<ModeSwitch mode={part} choices={words.parts} />}
      controls={
        <>
          <button
            type="button"
            class="button primary"
            data-spot="print"
            disabled={sheet?.kind !== "ready" || latest.stale}
            onClick={() => window.print()}
          >
            {words.print}
          </button>
          <p class="gloss">{words.hint}</p>
        </>
      }
    >
      {sheet?.kind === "ready" ? (
        <>
          {part.value !== "key" && <Paper sheet={sheet} solved={false} />}
          {part.value !== "worksheet" && <Paper sheet={sheet} solved />}
        </>
      ) : (
        sheet && <p class="empty">{words.lacks[sheet.kind]}</p>
      )}
    </ViewFrame>
  );
}

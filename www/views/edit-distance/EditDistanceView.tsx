import type { JSX } from "preact";
import type { Edit, Edits } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Value } from "../../explain/Value.tsx";
import { t } from "../../locales/index.ts";
import { isCovered } from "../../state/explanation.ts";
import { keptChoice } from "../../state/kept.ts";
import { pickedDocument, pickedOther } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { changeTexts, texts } from "../../state/texts.ts";
import { Select, TextField } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { Alignment } from "./Alignment.tsx";
import { DidYouMean } from "./DidYouMean.tsx";
import { EditTable, pathOf } from "./EditTable.tsx";
import { FillTable, PlayEdits } from "./stepping.tsx";
import "./edit-distance.css";

const mode = keptChoice("edit-distance.mode", ["result", "fill", "play"]);

export function EditDistanceView(): JSX.Element {
  const { a, b, unit } = texts.value;
  const latest = useAnswer("edits", texts.value);
  const { answer } = latest;
  const words = t.editDistance;

  const controls = (
    <>
      <TextField label={words.from} value={a} onChange={(a) => changeTexts({ a })} />
      <IconButton icon="swap" label={words.swap} onClick={() => changeTexts({ a: b, b: a })} />
      <TextField label={words.to} value={b} onChange={(b) => changeTexts({ b })} />
      <Select label={words.unit} choices={words.units} value={unit} onChange={(unit) => changeTexts({ unit })} />
    </>
  );
  // Other texts start their steps afresh.
  const key = JSON.stringify(texts.value);
  return (
    <ViewFrame
      allWords
      title={words.title}
      modes={<ModeSwitch mode={mode} choices={words.modes} />}
      lead={words.lead}
      controls={controls}
      latest={latest}
      side={
        <>
          <FromDocuments />
          <DidYouMean />
        </>
      }
      context={{ texts: texts.value }}
      script={{ edits: texts.value }}
    >
      {answer?.tile && mode.value === "fill" ? (
        <FillTable
          key={key}
          tile={answer.tile}
          onDone={() => {
            mode.value = "play";
          }}
        />
      ) : answer?.edits && mode.value === "play" ? (
        <PlayEdits key={key} edits={answer.edits} tile={answer.tile} />
      ) : (
        answer && <Result {...answer} />
      )}
    </ViewFrame>
  );
}

function Result({ distance, edits, tile }: Edits): JSX.Element {
  const words = t.editDistance;
  const last: Pick<Edit, "row" | "column"> = edits?.at(-1) ?? { row: 0, column: 0 };
  const subject = { kind: "cell", row: last.row, column: last.column } as const;
  const covered = edits !== null && isCovered(subject);
  return (
    <>
      <div class="edit-result">
        <p class="distance">
          {edits ? <Value subject={subject} value={distance} /> : <strong>{distance}</strong>}{" "}
          {words.distance(covered ? 0 : distance)}
        </p>
        {edits ? !covered && <Alignment edits={edits} /> : <p class="gloss">{words.noAlignment}</p>}
      </div>
      {tile ? (
        <EditTable tile={tile} path={covered ? [] : pathOf(edits ?? [])} caption={words.caption} />
      ) : (
        <p class="gloss">{words.noTable}</p>
      )}
    </>
  );
}

/** Compares the picked pair of documents, or the picked one and the next, word by word. */
function FromDocuments(): JSX.Element | null {
  const total = useSummary()?.documents ?? 0;
  const first = Math.min(pickedDocument.value ?? 0, total - 1);
  const second = pickedOther.value ?? (first + 1) % total;
  const a = useAnswer("text", total > 1 ? { document: first } : null).answer;
  const b = useAnswer("text", total > 1 ? { document: second } : null).answer;
  if (!a || !b) return null;
  return (
    <button type="button" class="link" onClick={() => changeTexts({ a: a.text, b: b.text, unit: "word" })}>
      {t.editDistance.usePicked(a.document, b.document)}
    </button>
  );
}

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { EditQuestion } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { pickedDocument, pickedOther } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { HeatmapChart } from "../../ui/chart/HeatmapChart.tsx";
import { Select, TextField } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { Alignment } from "./Alignment.tsx";
import "./edit-distance.css";

const question = signal<EditQuestion>({ a: "machine", b: "mchiene", unit: "grapheme" });

function edit(changes: Partial<EditQuestion>): void {
  question.value = { ...question.value, ...changes };
}

export function EditDistanceView(): JSX.Element {
  const { a, b, unit } = question.value;
  const latest = useAnswer("edits", question.value);
  const { answer } = latest;
  const words = t.editDistance;

  const controls = (
    <>
      <TextField label={words.from} value={a} onChange={(a) => edit({ a })} />
      <IconButton icon="swap" label={words.swap} onClick={() => edit({ a: b, b: a })} />
      <TextField label={words.to} value={b} onChange={(b) => edit({ b })} />
      <Select label={words.unit} choices={words.units} value={unit} onChange={(unit) => edit({ unit })} />
      <FromDocuments />
    </>
  );
  return (
    <ViewFrame title={words.title} lead={words.lead} controls={controls} latest={latest}>
      {answer && (
        <div class="edit-result">
          <p class="distance">
            <strong>{answer.distance}</strong> {words.distance(answer.distance)}
          </p>
          {answer.edits ? <Alignment edits={answer.edits} /> : <p class="gloss">{words.noAlignment}</p>}
        </div>
      )}
      {answer && !answer.tile && <p class="gloss">{words.noTable}</p>}
      {answer?.tile && (
        <HeatmapChart
          name={words.name}
          tile={answer.tile}
          legend={words.legend}
          path={[[0, 0], ...(answer.edits ?? []).map(({ row, column }): [number, number] => [row, column])]}
          describe={(row, column) => words.cell(row.id, column.id)}
          caption={words.caption}
        />
      )}
    </ViewFrame>
  );
}

/** Compares the picked pair of documents, or the picked one and its neighbour in the list, word by word. */
function FromDocuments(): JSX.Element | null {
  const total = useSummary()?.documents ?? 0;
  const first = Math.min(pickedDocument.value ?? 0, total - 1);
  const second = pickedOther.value ?? (first + 1) % total;
  const [a, b] = [
    useAnswer("text", total > 1 ? { document: first } : null).answer,
    useAnswer("text", total > 1 ? { document: second } : null).answer,
  ];
  if (!a || !b) return null;
  return (
    <button type="button" class="link" onClick={() => edit({ a: a.text, b: b.text, unit: "word" })}>
      {t.editDistance.usePicked(a.document, b.document)}
    </button>
  );
}

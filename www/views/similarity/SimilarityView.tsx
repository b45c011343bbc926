import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Compared } from "wordglass";
import { useTile } from "../../engine/use-tile.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { pickDocument, pickedDocument, pickedOther } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { HeatmapChart, isZoomedOut } from "../../ui/chart/HeatmapChart.tsx";
import { Segmented } from "../../ui/controls.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { NeighbourList } from "./NeighbourList.tsx";
import "./similarity.css";

const compared = signal<Compared>({ measure: "cosine", basis: "weights" });

function compare(changes: Partial<Compared>): void {
  compared.value = { ...compared.value, ...changes };
}

export function SimilarityView(): JSX.Element {
  const { measure, basis } = compared.value;
  const tiles = useTile("similarityTile", { compared: compared.value });
  const tile = tiles.answer;
  const words = t.similarity;

  const controls = (
    <>
      <Segmented
        label={words.measure}
        choices={words.measures}
        value={measure}
        onChange={(measure) => compare({ measure })}
      />
      {measure !== "jaccard" && (
        <Segmented label={words.basis} choices={words.bases} value={basis} onChange={(basis) => compare({ basis })} />
      )}
    </>
  );
  return (
    <ViewFrame
      title={words.title}
      lead={words.leads[measure]}
      controls={controls}
      more={<AllSettings />}
      latest={tiles}
      notices={useSummary()?.notices}
    >
      <PresetNote />
      {tile && (
        <div class="beside">
          <HeatmapChart
            name={words.name(words.quantities[measure])}
            tile={tile}
            legend={words.quantities[measure]}
            row={pickedDocument.value ?? undefined}
            column={pickedOther.value ?? undefined}
            describe={(row, column) => words.pair(row.id, column.id)}
            caption={
              <>
                {isZoomedOut(tile) && words.sample(tile.window.rows.stride)}{" "}
                {tile.values.includes(null) && words.undefined}
              </>
            }
            onPick={(row, column) => pickDocument((row ?? column)?.id ?? null, row && column?.id)}
            onWindow={tiles.look}
          />
          <NeighbourList compared={compared.value} />
        </div>
      )}
    </ViewFrame>
  );
}

import type { JSX } from "preact";
import { useTile } from "../../engine/use-tile.ts";
import { askingFor } from "../../explain/Value.tsx";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { compare, compared } from "../../state/compared.ts";
import { explained, trail } from "../../state/explanation.ts";
import { kept } from "../../state/kept.ts";
import { pickDocument, pickedDocument, pickedOther } from "../../state/selection.ts";
import { settings } from "../../state/settings.ts";
import { useSummary } from "../../state/summary.ts";
import { setter } from "../../ui/bound.ts";
import { HeatmapChart, isZoomedOut } from "../../ui/chart/HeatmapChart.tsx";
import { Select, Switch } from "../../ui/controls.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { NeighbourList } from "./NeighbourList.tsx";

/** Until the reader says, the documents are in the order of the tree whenever there is one. */
const byCluster = kept<boolean | null>("similarity.byCluster", null);

/** The pair that is being explained goes over to the new measure too. */
const change: typeof compare = (changes) => {
  compare(changes);
  const subject = explained.value;
  trail.value = subject?.kind === "pair" ? [{ ...subject, ...compared.value }] : [];
};

export function AllPairs({ modes }: ModeProps): JSX.Element {
  const { measure, basis } = compared.value;
  const clustered = byCluster.value ?? settings.value.clusters.linkage !== null;
  const tiles = useTile("similarityTile", { compared: compared.value, clustered });
  const tile = tiles.answer;
  const words = t.similarity;

  const controls = (
    <>
      <Select
        bare
        label={words.measure}
        spot="measure"
        choices={words.measures}
        value={measure}
        onChange={(measure) => change({ measure })}
      />
      {measure !== "jaccard" && (
        <Select
          bare
          label={words.basis}
          spot="basis"
          choices={words.bases}
          value={basis}
          onChange={(basis) => change({ basis })}
        />
      )}
      <Switch label={words.clustered} gloss={words.clusteredGloss} value={clustered} onChange={setter(byCluster)} />
    </>
  );
  return (
    <ViewFrame
      title={words.title}
      lead={words.leads[measure]}
      {...{ modes, controls }}
      more={<AllSettings />}
      latest={tiles}
      notices={useSummary()?.notices}
      side={<NeighbourList />}
      script={{ similarity: compared.value }}
    >
      <PresetNote />
      {tile && (
        <HeatmapChart
          name={words.name(words.measures[measure])}
          tile={tile}
          legend={words.measures[measure]}
          row={pickedDocument.value ?? undefined}
          column={pickedOther.value ?? undefined}
          askingAt={(row, column) => askingFor({ kind: "pair", a: row.id, b: column.id, measure, basis })}
          describe={(row, column) => words.pair(row.id, column.id)}
          caption={
            <>
              {isZoomedOut(tile) && words.sample(tile.window.rows.stride)}{" "}
              {tile.values.includes(null) && words.undefined}
            </>
          }
          onPick={(row, column) => pickDocument((row ?? column)?.id ?? null, row && column?.id)}
          onWindow={tiles.look}
          whole={tiles.whole}
        />
      )}
    </ViewFrame>
  );
}

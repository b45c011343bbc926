import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Arrangement, FoundTerm, Gesture, Quantity, Subject, Tile } from "wordglass";
import { useTile } from "../../engine/use-tile.ts";
import { askingFor } from "../../explain/Value.tsx";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { FormulaSelect, PresetNote, PresetSelect } from "../../settings/FormulaControls.tsx";
import { TokenizerSelect } from "../../settings/WordControls.tsx";
import { explained, hidden, trail } from "../../state/explanation.ts";
import { kept } from "../../state/kept.ts";
import { pickDocument, pickedDocument, pickedTerm } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { HeatmapChart, isZoomedOut, type Line } from "../../ui/chart/HeatmapChart.tsx";
import { Segmented, Select, Switch } from "../../ui/controls.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { TermSearch } from "./TermSearch.tsx";
import "./matrix.css";

/** With more terms than this, the table gets its tools for finding one's way. */
const FEW_TERMS = 12;

const arrangement = kept<Arrangement>("matrix.arrangement", {
  quantity: "tfidf",
  sharedOnly: false,
  order: "automatic",
  sortBy: null,
});

function arrange(changes: Partial<Arrangement>): void {
  arrangement.value = { ...arrangement.value, ...changes };
}

export function MatrixView(): JSX.Element {
  const summary = useSummary();
  const { quantity, sharedOnly, sortBy } = arrangement.value;
  const tiles = useTile("matrixTile", { arrangement: arrangement.value });
  const [gesture, setGesture] = useState<Gesture>();
  const tile = tiles.answer;
  const byDocument = quantity !== "idf";

  const onFound = ({ term, place }: FoundTerm): void => {
    pickedTerm.value = term;
    // In a long table the documents that have the term could be anywhere, so they come to the top.
    const long = (tile?.sheet.rows ?? 0) > 30;
    if (long) arrange({ sortBy: term });
    setGesture({ kind: "reveal", column: place, row: long ? 0 : undefined });
  };
  const onPick = (row?: Line, column?: Line): void => {
    if (byDocument) pickDocument(row?.id ?? null);
    pickedTerm.value = column?.label ?? null;
  };

  return (
    <ViewFrame
      title={t.matrix.title}
      modes={
        <div class="strip tabs" data-spot="quantity">
          <Segmented label={t.matrix.show} choices={t.matrix.quantities} value={quantity} onChange={show} />
        </div>
      }
      lead={t.matrix.leads[quantity]}
      controls={
        <div class="conventions-in-sight">
          <PresetSelect />
          <TokenizerSelect />
          <FormulaSelect />
        </div>
      }
      more={<AllSettings except={["preset", "words", "formula"]} />}
      latest={tiles}
      notices={summary?.notices}
      script={{ matrix: quantity }}
    >
      <PresetNote />
      <div class="toolbar arranging">
        <Switch
          label={t.matrix.sharedOnly}
          gloss={t.matrix.sharedOnlyGloss}
          value={sharedOnly}
          onChange={(sharedOnly) => arrange({ sharedOnly })}
        />
        {(summary?.terms ?? 0) > FEW_TERMS && (
          <>
            <TermSearch arrangement={arrangement.value} onFound={onFound} />
            <OrderSelect />
          </>
        )}
      </div>
      {tile?.sheet.columns === 0 && <p class="empty">{t.matrix.noneShared}</p>}
      {tile && tile.sheet.columns > 0 && (
        <HeatmapChart
          name={t.matrix.name(t.matrix.quantities[quantity])}
          tile={tile}
          legend={t.matrix.quantities[quantity]}
          row={(byDocument ? pickedDocument.value : null) ?? undefined}
          column={columnOf(tile, pickedTerm.value)}
          askingAt={(row, column) => askingFor(subjectOf(quantity, row.id, column.label))}
          describe={(row, column) => (byDocument ? t.matrix.cell : t.matrix.termCell)(column.label, row.label)}
          caption={
            <>
              {isZoomedOut(tile) && t.matrix.overview} {t.matrix.size(tile.sheet.columns, summary?.terms ?? 0)}{" "}
              {byDocument && <SortLink term={sortBy ?? pickedTerm.value} sorted={sortBy !== null} />}
            </>
          }
          onPick={onPick}
          onWindow={tiles.look}
          whole={tiles.whole}
          gesture={gesture}
        />
      )}
    </ViewFrame>
  );
}

/** In the idf table the rows are df and idf, not documents. */
function subjectOf(quantity: Quantity, document: number, term: string): Subject {
  if (quantity === "idf") return { kind: document === 0 ? "df" : "idf", term };
  return { kind: ({ counts: "count", tf: "tf", tfidf: "weight" } as const)[quantity], document, term };
}

/** The cell that is being explained goes over to the new quantity too. */
function show(quantity: Quantity): void {
  const [document, term] = [pickedDocument.value, pickedTerm.value];
  const goesOn = explained.value && !hidden.value && document !== null && term !== null;
  arrange({ quantity });
  trail.value = goesOn ? [subjectOf(quantity, quantity === "idf" ? 1 : document, term)] : [];
}

function columnOf(tile: Tile, term: string | null): number | undefined {
  return term === null ? undefined : tile.columnIds[tile.columnLabels.indexOf(term)];
}

function OrderSelect(): JSX.Element {
  const { order } = arrangement.value;
  const document = pickedDocument.value ?? (typeof order === "string" ? null : order.document);
  const sorted = typeof order === "string" ? null : order.document;
  const byDocuments = [...new Set([sorted, document])].filter((index) => index !== null);
  return (
    <Select<string>
      bare
      label={t.matrix.order}
      choices={{
        ...t.matrix.orders,
        ...Object.fromEntries(byDocuments.map((index) => [`#${index}`, t.matrix.byDocument(index)])),
      }}
      value={typeof order === "string" ? order : `#${order.document}`}
      onChange={(choice) =>
        arrange({
          order: choice.startsWith("#") ? { document: Number(choice.slice(1)) } : (choice as Arrangement["order"]),
        })
      }
    />
  );
}

function SortLink({ term, sorted }: { term: string | null; sorted: boolean }): JSX.Element | null {
  if (term === null) return null;
  return (
    <button type="button" class="link" onClick={() => arrange({ sortBy: sorted ? null : term })}>
      {sorted ? t.matrix.unsort(term) : t.matrix.sortBy(term)}
    </button>
  );
}

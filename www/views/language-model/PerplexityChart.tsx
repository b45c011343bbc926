import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure } from "wordglass";
import { t } from "../../locales/index.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Askable, type Asked, isCovered } from "./asking.tsx";
import { perplexityText } from "./numbers.ts";

export interface Curve {
  name: string;
  points: { value: number; about: Asked }[];
}

interface Props {
  name: string;
  xTitle: string;
  x: number[];
  curves: Curve[];
  marked: number;
  height: number;
  onPick: (index: number) => void;
}

/** Perplexities on a logarithmic axis. A covered one is left out, so a class can uncover the curve point by point. */
export function PerplexityChart({ name, xTitle, x, curves, marked, height, onPick }: Props): JSX.Element {
  const series = curves.map(({ name, points }) => ({
    name,
    x,
    y: points.map(({ value, about }) => (isCovered(about, perplexityText(value)) ? Number.NaN : value)),
  }));
  const lines = { series, xTitle, yTitle: t.languageModel.perplexity.name, logY: true, marked };
  // The lines are new objects at each render, so they are compared by their content.
  const figure = useMemo((): Figure => ({ lines }), [JSON.stringify(lines)]);
  const cells = (index: number): (JSX.Element | undefined)[] =>
    curves.map(
      ({ name, points: { [index]: point } }) =>
        point && (
          <Askable key={name} about={point.about} name={name}>
            {perplexityText(point.value)}
          </Askable>
        ),
    );
  const values = (index: number): JSX.Element[] =>
    series.map(({ name, y: { [index]: value = Number.NaN } }) => (
      <div key={name}>{t.languageModel.numberOf(name, Number.isNaN(value) ? "?" : perplexityText(value))}</div>
    ));
  return (
    <Chart
      name={name}
      figure={figure}
      height={height}
      table={() => ({
        head: [xTitle, ...curves.map(({ name }) => name)],
        rows: x.map((at, index) => [String(at), ...cells(index)]),
      })}
      tooltip={(target) => target.kind === "point" && values(target.index)}
      onPick={(target) => void (target.kind === "point" && onPick(target.index))}
    />
  );
}

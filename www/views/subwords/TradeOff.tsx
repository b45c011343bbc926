import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, SubwordCurve, SubwordStep } from "wordglass";
import { t } from "../../locales/index.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { goTo } from "./state.ts";

/** Past this many pieces, a linear axis would press all the change against its left edge. */
const LINEAR = 400;
const TABLE_ROWS = 100;

/** Vocabulary size against token count. Clicking the curve goes to that step. */
export function TradeOff({ curve, now }: { curve: SubwordCurve; now: SubwordStep }): JSX.Element {
  const { sizes, tokens } = curve;
  const words = t.subwords;
  const figure = useMemo(
    (): Figure => ({
      lines: {
        series: [{ name: "", x: sizes, y: tokens }],
        xTitle: words.size,
        yTitle: words.tokens,
        logX: sizes.some((size) => size > LINEAR),
        marked: now.step,
      },
    }),
    [sizes, tokens, words, now.step],
  );
  const stride = Math.ceil(sizes.length / TABLE_ROWS);
  const listed = (step: number): boolean => step % stride === 0 || step === sizes.length - 1;
  return (
    <section>
      <h3>{words.sizes(now.size, now.tokens)}</h3>
      <Chart
        name={words.curve}
        figure={figure}
        height={13}
        table={() => ({
          head: [words.step, words.size, words.tokens],
          rows: sizes.flatMap((size, step) => (listed(step) ? [[step, size, tokens[step]].map(String)] : [])),
        })}
        tooltip={(target) =>
          target.kind === "point" && words.sizes(sizes[target.index] ?? 0, tokens[target.index] ?? 0)
        }
        onPick={(target) => void (target.kind === "point" && goTo(target.index))}
      />
    </section>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, Spikes } from "wordglass";
import { significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { toggleTerm } from "../../state/selection.ts";
import { Chart } from "../../ui/chart/Chart.tsx";

type Props = Required<Pick<Spikes, "spikes" | "xTitle" | "yTitle">> &
  Pick<Spikes, "logarithmic" | "cluster"> & { name: string; caption: string };

/** A bar for each term, or for the highest of each run of terms. */
export function SpikeChart({
  name,
  caption,
  spikes,
  xTitle,
  yTitle,
  logarithmic = false,
  cluster,
}: Props): JSX.Element {
  const figure = useMemo(
    (): Figure => ({ spikes: { spikes, xTitle, yTitle, logarithmic, cluster } }),
    [spikes, xTitle, yTitle, logarithmic, cluster],
  );
  const binned = spikes.some(({ span }) => span[1] - span[0] > 1);
  return (
    <Chart
      name={name}
      figure={figure}
      height={14}
      caption={`${caption} ${binned ? t.vocabulary.binned : ""}`}
      table={() => ({
        head: [t.vocabulary.term, yTitle],
        rows: spikes.map(({ term, value }) => [term, significant(value)]),
      })}
      tooltip={(target) => {
        const spike = target.kind === "point" && spikes[target.index];
        return (
          spike && (
            <>
              <strong>{spike.term}</strong>
              {significant(spike.value)}
            </>
          )
        );
      }}
      onPick={(target) => void (target.kind === "point" && toggleTerm(spikes[target.index]?.term ?? ""))}
    />
  );
}

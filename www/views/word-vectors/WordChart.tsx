import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Figure, PlacedWords, Target, WordMap } from "wordglass";
import { decimal, percent } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Chart } from "../../ui/chart/Chart.tsx";

interface Props extends Pick<WordMap, "arrows" | "links"> {
  name: string;
  map: PlacedWords;
  gloss: string;
  onPick?: (word: string) => void;
}

/** Words on a plane, with an honest word on what the plane leaves out. */
export function WordChart({ name, map, gloss, onPick, arrows = [], links = [] }: Props): JSX.Element {
  const words = t.wordVectors.map;
  const [xTitle, yTitle] = map.kept === null ? words.tsneAxes : words.pcaAxes;
  // The arrows are the same for any one map.
  const figure = useMemo(
    (): Figure => ({ wordMap: { words: map.words, arrows, links, xTitle, yTitle } }),
    [map, xTitle],
  );
  const labelOf = (target: Target): string | undefined =>
    target.kind === "point" ? map.words[target.index]?.label || words.point : undefined;
  return (
    <div data-spot="vector-map">
      <Chart
        name={name}
        figure={figure}
        height={arrows.length > 0 ? "shorter" : "window"}
        caption={`${gloss} ${map.kept === null ? words.tsne : words.kept(percent(map.kept))}`}
        tooltip={labelOf}
        onPick={onPick && ((target) => void onPick(labelOf(target) ?? ""))}
        table={() => ({
          head: [t.wordVectors.word, xTitle, yTitle],
          rows: map.words.map(({ label, x, y }) => [label || words.point, decimal(x), decimal(y)]),
        })}
      />
    </div>
  );
}

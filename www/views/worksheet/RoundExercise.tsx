import type { JSX } from "preact";
import type { SheetRound } from "wordglass";
import { t } from "../../locales/index.ts";
import { Exercise, Grid, inCorpus, type SheetProps, Worked } from "./parts.tsx";

export function RoundExercise(props: SheetProps): JSX.Element {
  const [{ round }, words] = [props.sheet, t.worksheet.round];
  return <Exercise title={words.title}>{round ? <Round {...props} round={round} /> : <p>{words.none}</p>}</Exercise>;
}

function Round({ sheet, solved, round }: SheetProps & { round: SheetRound }): JSX.Element {
  const words = t.worksheet.round;
  const { starts, assignments, centroids } = round;
  const distanceRows = assignments.map(({ distances, cluster }, place) => {
    const name = words.clusters[cluster] ?? "";
    return {
      name: t.worksheet.document(inCorpus(sheet, place)),
      cells: [
        ...distances.map((distance, start) => <Worked key={start} formula={distance} />),
        distances[0].value === distances[1].value ? words.tie(name) : name,
      ],
    };
  });
  const centroidRows = centroids.map((means, cluster) => ({
    name: words.centroid(words.clusters[cluster] ?? ""),
    cells: means.map((mean, column) => (
      <Worked key={column} formula={mean.value === 0 ? { ...mean, operands: [] } : mean} />
    )),
  }));
  const membersOf = (wanted: number): number[] =>
    assignments.flatMap(({ cluster }, place) => (cluster === wanted ? [inCorpus(sheet, place)] : []));
  return (
    <>
      <p>
        {words.task(inCorpus(sheet, starts[0]), inCorpus(sheet, starts[1]))} {words.assign}
      </p>
      <div class="distances">
        <Grid head={["", ...words.clusters.map(words.distance), words.cluster]} rows={distanceRows} solved={solved} />
      </div>
      <p>
        {words.move}{" "}
        {solved && words.clusters.map((name, cluster) => words.members(name, membersOf(cluster))).join(" ")}
      </p>
      <Grid head={["", ...sheet.terms.map(({ term }) => term)]} rows={centroidRows} solved={solved} />
    </>
  );
}

/** Perplexity against n, on the training and on the test sentences. */

import type { JSX } from "preact";
import type { NgramSmoothing, OrderScores, PerplexityCurve, SplitSizes } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { percent } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { Section } from "../../ui/Section.tsx";
import { Table } from "../../ui/Table.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { Askable, type Asked, asked, isCovered } from "./asking.tsx";
import { SmoothingSelect } from "./controls.tsx";
import { ModelFrame } from "./ModelFrame.tsx";
import { perplexityText } from "./numbers.ts";
import { type Curve, PerplexityChart } from "./PerplexityChart.tsx";
import { followSentence, heldOut, model, order, smoothing } from "./state.ts";
import { WhyPerplexity } from "./workings.tsx";

const MOST_DOTS = 600;
const SIDES = ["train", "test"] as const;
type Side = (typeof SIDES)[number];

/** A test perplexity goes by its smoothing, so that it is the same number in the chart and in the table. */
const aboutSide = (side: Side, index: number): Asked => ({
  kind: "perplexity",
  index,
  part: side === "train" ? side : smoothing().value,
});

function goTo(index: number): void {
  order.value = index + 1;
}

export function PerplexityMode(): JSX.Element {
  const question = { minCount: model.value.minCount, smoother: model.value.smoother, heldOut: heldOut.value };
  const latest = useAnswer("lmCurve", question);
  const [curve, words] = [latest.answer, t.languageModel.perplexity];
  const now = curve && (curve.orders[order.value - 1] ?? curve.orders[0]);
  const tested = curve && now && now.sizes.test > 0;
  const line = (side: Side): Curve => ({
    name: words[side],
    points: curve?.orders.map((scores, index) => ({ value: scores[side].value, about: aboutSide(side, index) })) ?? [],
  });
  return (
    <ModelFrame
      latest={latest}
      script={{ curve: question }}
      controls={<SmoothingSelect />}
      working={tested && <Working curve={curve} />}
      side={tested && <Branching now={now} />}
    >
      {tested && (
        <>
          <Transport step={now.order - 1} last={curve.orders.length - 1} onStep={goTo}>
            <strong class="lm-at">{words.at(now.order)}</strong> {!hidden.value && verdict(curve, now)}
          </Transport>
          <div data-spot="perplexity-chart">
            <PerplexityChart
              name={words.chart}
              xTitle={t.languageModel.order}
              x={curve.orders.map(({ order }) => order)}
              curves={SIDES.map(line)}
              marked={now.order - 1}
              height={16}
              onPick={goTo}
            />
          </div>
          <Rivals curve={curve} />
          <p class="gloss">{words.padding}</p>
        </>
      )}
      {now && <SplitNote sizes={now.sizes} />}
      {curve && curve.orders.length < 5 && <p class="preset-note">{words.tooLarge(curve.orders.length)}</p>}
    </ModelFrame>
  );
}

export function SplitNote({ sizes: { train, test, vocabulary, unknown } }: { sizes: SplitSizes }): JSX.Element {
  const words = t.languageModel.perplexity;
  return (
    <p class={test > 0 ? "gloss" : "problem"}>
      {test > 0 ? words.split(train, test, vocabulary, percent(unknown)) : words.noTest}
    </p>
  );
}

function verdict({ orders, best }: PerplexityCurve, now: OrderScores): string {
  const [words, before] = [t.languageModel.perplexity, orders[now.order - 2]];
  if (now.test.zeros > 0) return words.offChart(now.test.zeros, now.test.predictions);
  if (!before) return words.first;
  if (now.order === best) return words.best;
  if (best !== null && now.order < best && now.test.value < before.test.value) return words.better;
  return now.train.value < before.train.value ? words.overfits : words.worse;
}

function Rivals({ curve: { orders } }: { curve: PerplexityCurve }): JSX.Element {
  const [{ smoothings, perplexity: words }, kinds] = [t.languageModel, orders[0].rivals.map(([kind]) => kind)];
  const head = [t.languageModel.smoothing, ...orders.map(({ order }) => words.at(order))];
  const values = (row: number): number[] => orders.map(({ rivals }) => rivals[row]?.[1].value ?? Number.NaN);
  return (
    <Section
      kind="lm-table"
      title={words.table}
      spot="smoothings"
      csv={() => [head, ...kinds.map((kind, row) => [smoothings[kind], ...values(row)])]}
    >
      <Table name={words.table} head={head}>
        {kinds.map((kind, row) => (
          <tr key={kind} class={kind === smoothing().value ? "lit" : undefined}>
            <th scope="row">{smoothings[kind]}</th>
            {values(row).map((value, index) => (
              <td key={index}>
                <Askable
                  about={{ kind: "perplexity", index, part: kind }}
                  name={words.subject(words.test, smoothings[kind], index + 1)}
                >
                  {perplexityText(value)}
                </Askable>
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Section>
  );
}

/** A perplexity as so many equally likely words. */
function Branching({ now }: { now: OrderScores }): JSX.Element {
  const words = t.languageModel.perplexity;
  return (
    <Section title={words.branching(now.order)} kind="lm-branching" spot="branching">
      {SIDES.map((side) => {
        const [{ value, zeros }, about] = [now[side], aboutSide(side, now.order - 1)];
        const shown = !isCovered(about, perplexityText(value));
        return (
          <div key={side}>
            <h4>
              {words[side]}{" "}
              <Askable about={about} name={words[side]}>
                {perplexityText(value)}
              </Askable>
            </h4>
            {shown && <p>{zeros > 0 ? words.noBranches : words.branches(Math.round(value))}</p>}
            {shown && zeros === 0 && (
              <div class="dots" aria-hidden>
                {Array.from({ length: Math.min(Math.round(value), MOST_DOTS) }, (_, dot) => (
                  <i key={dot} />
                ))}
              </div>
            )}
          </div>
        );
      })}
      <p class="gloss">{words.dots(MOST_DOTS)}</p>
    </Section>
  );
}

function Working({ curve: { orders } }: { curve: PerplexityCurve }): JSX.Element | null {
  const scores = asked.value && orders[asked.value.index];
  if (!scores) return null;
  const { smoothings, perplexity: words } = t.languageModel;
  const rival = scores.rivals.find(([kind]) => kind === asked.value?.part);
  const kind: NgramSmoothing = rival?.[0] ?? smoothing().value;
  return (
    <WhyPerplexity
      subject={words.subject(rival ? words.test : words.train, smoothings[kind], scores.order)}
      working={rival?.[1] ?? scores.train}
    >
      {rival && (
        <button type="button" class="link" onClick={() => followSentence(rival[2], scores.order, kind)}>
          {rival[1].zeros > 0 ? words.followZero : words.follow}
        </button>
      )}
    </WhyPerplexity>
  );
}

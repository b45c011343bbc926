/** Word2vec one example at a time: the window, the pair, the lookup and the weights. */

import type { JSX } from "preact";
import type { ComingPair, PairAnswer, PairStep, Tile } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { decimal, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { bound, setter } from "../../ui/bound.ts";
import { HeatmapChart, rowCells } from "../../ui/chart/HeatmapChart.tsx";
import { NumberField } from "../../ui/controls.tsx";
import { Section } from "../../ui/Section.tsx";
import { Table, TableRow } from "../../ui/Table.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { NetworkChoices, WordField } from "./controls.tsx";
import { Frame } from "./Frame.tsx";
import { architecture, asked, isCovered, objective, pairStep, pairText, pairWindow, training } from "./state.ts";
import { Explained, type Line, Panel, times } from "./Working.tsx";

const vector = (values: number[]): string => `(${values.map((value) => decimal(value)).join(", ")})`;

export function Pairs(): JSX.Element {
  const network = { architecture: architecture.value, objective: objective.value, window: pairWindow.value };
  const latest = useAnswer("vectorPair", { ...network, text: pairText.value, step: pairStep.value });
  const [now, words] = [latest.answer, t.wordVectors.pairs];
  const coming = now?.coming;
  const answer = asked.value?.kind === "answer" ? coming?.answers[asked.value.index] : undefined;
  return (
    <Frame
      latest={latest}
      hungry={false}
      python={{ kind: "trained", training: { ...training.value, options: network }, word: "" }}
      controls={<NetworkChoices />}
      more={
        <>
          <WordField label={words.text} placeholder={words.opening} {...bound(pairText)} />
          <NumberField
            {...t.wordVectors.options.window}
            value={pairWindow.value}
            least={1}
            most={5}
            onChange={setter(pairWindow)}
          />
        </>
      }
      working={coming && answer && <AnswerWorking coming={coming} answer={answer} />}
      side={coming && <Questions now={now} coming={coming} />}
    >
      {now && (
        <>
          <Transport step={pairStep.value} last={now.last} waiting={latest.stale} onStep={setter(pairStep)}>
            {coming ? decision(coming) : words.over}
          </Transport>
          {coming && <Sentence coming={coming} />}
          <div class="vector-weights" data-spot="vector-weights">
            <Weights name={words.input} tile={now.input} rows={coming?.inputs} caption={words.inputGloss} />
            <Weights
              name={words.output}
              tile={now.output}
              rows={coming?.answers.map(({ row }) => row)}
              caption={words.outputGloss[objective.value]}
            />
          </div>
          {now.partial && <p class="gloss">{words.partial}</p>}
        </>
      )}
    </Frame>
  );
}

/** One of the network's two tables, with the rows that the coming example uses outlined. */
function Weights({ rows = [], ...chart }: { name: string; caption: string; tile: Tile; rows?: number[] }): JSX.Element {
  return (
    <Section title={chart.name}>
      <HeatmapChart {...chart} legend={t.wordVectors.pairs.weight} path={rowCells(chart.tile, rows)} height={25} />
    </Section>
  );
}

function decision({ sentence, window: [first, end], centre, predicted, epoch }: ComingPair): string {
  const around = sentence.filter((_, at) => at >= first && at < end && at !== centre);
  return t.wordVectors.pairs.next(
    predicted === centre ? around : [sentence[centre] ?? ""],
    sentence[predicted] ?? "",
    epoch + 1,
  );
}

function Sentence({
  coming: {
    sentence,
    window: [first, end],
    centre,
    predicted,
  },
}: {
  coming: ComingPair;
}): JSX.Element {
  const roles = t.wordVectors.pairs.roles;
  const roleOf = (at: number): keyof typeof roles | undefined => {
    if (at === predicted) return "predicted";
    return at === centre || (predicted === centre && at >= first && at < end) ? "given" : undefined;
  };
  return (
    <ol class="vector-sentence" data-spot="vector-window">
      {sentence.map((word, at) => {
        const role = roleOf(at);
        return (
          <li key={at} class={[at >= first && at < end && "within", role].filter(Boolean).join(" ")}>
            <bdi>{word}</bdi>
            <small>{role && roles[role]}</small>
          </li>
        );
      })}
    </ol>
  );
}

function Questions({ now, coming }: { now: PairStep; coming: ComingPair }): JSX.Element {
  const words = t.wordVectors.pairs;
  const head = [words.question, words.truth, words.guess];
  const question = ({ row }: PairAnswer): string => words.asks[objective.value](now.output.rowLabels[row] ?? "");
  const truth = ({ yes }: PairAnswer): string => (yes ? words.yes : words.no);
  const covered = coming.answers.some((_, index) => isCovered({ kind: "answer", index }));
  return (
    <>
      <Section title={words.lookup}>
        <p class="gloss">{words.lookupGloss[architecture.value]}</p>
        <p>h = {vector(coming.hidden[0])}</p>
      </Section>
      <Section
        title={words.questions}
        spot="vector-questions"
        csv={() => [head, ...coming.answers.map((answer) => [question(answer), truth(answer), answer.probability])]}
      >
        <Table head={head}>
          {coming.answers.map((answer, index) => (
            <TableRow
              key={index}
              name={question(answer)}
              cells={[
                truth(answer),
                <Explained key="guess" about={{ kind: "answer", index }}>
                  {decimal(answer.probability)}
                </Explained>,
              ]}
            />
          ))}
        </Table>
      </Section>
      <Section title={words.change}>
        <p class="gloss">{words.changeGloss(decimal(coming.rate))}</p>
        <p>h → {covered ? "?" : vector(coming.hidden[1])}</p>
        {new Set(coming.answers.map(({ row }) => row)).size < coming.answers.length && (
          <p class="gloss">{words.twice}</p>
        )}
      </Section>
    </>
  );
}

function AnswerWorking({ coming, answer }: { coming: ComingPair; answer: PairAnswer }): JSX.Element {
  const [words, hidden] = [t.wordVectors.pairs, coming.hidden[0]];
  const [chance, error] = [decimal(answer.probability), decimal(answer.error)];
  const products = answer.weights.map((weight, at) => times(hidden[at] ?? 0, weight));
  const moves = answer.weights.map(
    (weight, at): Line => [
      words.newWeight(at + 1),
      `${significant(weight)} + ${times(coming.rate, answer.error, hidden[at] ?? 0)}`,
      decimal(answer.after[at] ?? 0),
    ],
  );
  const repeated = coming.answers.filter(({ row }) => row === answer.row).length > 1;
  return (
    <Panel
      value={chance}
      gloss={words.working}
      lines={[
        [words.score, products.join(" + "), decimal(answer.score)],
        [words.guess, `1 ÷ (1 + exp(−(${decimal(answer.score)})))`, chance],
        [words.loss, answer.yes ? `−ln ${chance}` : `−ln(1 − ${chance})`, decimal(answer.loss)],
        [words.error, `${answer.yes ? 1 : 0} − ${chance}`, error],
        ...moves,
      ]}
    >
      {repeated && <p class="gloss">{words.twice}</p>}
    </Panel>
  );
}

/** Word2vec one example at a time: the window, the pair, the lookup and the weights. */

import type { JSX } from "preact";
import type { ComingPair, PairAnswer, PairStep } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { CsvButton } from "../../export/CsvButton.tsx";
import { decimal, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { NumberField } from "../../ui/controls.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { NetworkChoices, setter, WordField } from "./controls.tsx";
import { Frame } from "./Frame.tsx";
import { NumberGrid } from "./NumberGrid.tsx";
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
          <WordField
            label={words.text}
            placeholder={words.opening}
            value={pairText.value}
            onChange={setter(pairText)}
          />
          <NumberField
            {...t.wordVectors.options.window}
            value={pairWindow.value}
            least={1}
            most={5}
            onChange={setter(pairWindow)}
          />
        </>
      }
      side={
        coming && (
          <>
            {answer && <AnswerWorking coming={coming} answer={answer} />}
            <Questions now={now} coming={coming} />
          </>
        )
      }
    >
      {now && (
        <>
          <Transport
            step={Math.min(pairStep.value, now.last)}
            last={now.last}
            waiting={latest.stale}
            onStep={setter(pairStep)}
          >
            {coming ? decision(coming) : words.over}
          </Transport>
          {coming && <Sentence coming={coming} />}
          <div class="vector-weights" data-spot="vector-weights">
            <section>
              <h3>{words.input}</h3>
              <NumberGrid
                name={words.input}
                legend={words.weight}
                tile={now.input}
                rows={coming?.inputs}
                caption={words.inputGloss}
              />
            </section>
            <section>
              <h3>{words.output}</h3>
              <NumberGrid
                name={words.output}
                legend={words.weight}
                tile={now.output}
                rows={coming?.answers.map(({ row }) => row)}
                caption={words.outputGloss[objective.value]}
              />
            </section>
          </div>
          {now.partial && <p class="gloss">{words.partial}</p>}
        </>
      )}
    </Frame>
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
    <section class="vector-panel" data-spot="vector-questions">
      <h3>{words.lookup}</h3>
      <p class="gloss">{words.lookupGloss[architecture.value]}</p>
      <p>h = {vector(coming.hidden[0])}</p>
      <h3>{words.questions}</h3>
      <table class="vector-table">
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {coming.answers.map((answer, index) => (
            <tr key={index}>
              <th scope="row">{question(answer)}</th>
              <td>{truth(answer)}</td>
              <td>
                <Explained about={{ kind: "answer", index }}>{decimal(answer.probability)}</Explained>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <CsvButton
        name={words.questions}
        rows={() => [head, ...coming.answers.map((answer) => [question(answer), truth(answer), answer.probability])]}
      />
      <h3>{words.change}</h3>
      <p class="gloss">{words.changeGloss(decimal(coming.rate))}</p>
      <p>h → {covered ? "?" : vector(coming.hidden[1])}</p>
      {new Set(coming.answers.map(({ row }) => row)).size < coming.answers.length && <p class="gloss">{words.twice}</p>}
    </section>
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

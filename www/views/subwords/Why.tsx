/** The working of a number in the ranking. */

import type { JSX } from "preact";
import type { PairRow, PairSourcesQuestion, PieceVerdict, SubwordStep } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { type Line, Lines } from "../../explain/Lines.tsx";
import { WhyPanel } from "../../explain/WhyPanel.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { scoreOf } from "./Contenders.tsx";
import { Pieces } from "./Pieces.tsx";
import { askedRank, pieces } from "./state.ts";

export function Why({ now, rank }: { now: SubwordStep; rank: number }): JSX.Element | null {
  const [pair, verdict] = [now.pairs[rank], now.verdicts[rank]];
  if (verdict) return <Loss verdict={verdict} />;
  const training = { algorithm: now.algorithm, pieces: pieces.value };
  return pair ? <Sources pair={pair} question={{ training, step: now.step, rank }} /> : null;
}

function close(): void {
  askedRank.value = null;
}

function Sources({ pair, question }: { pair: PairRow; question: PairSourcesQuestion }): JSX.Element {
  const { answer, stale } = useAnswer("pairSources", question);
  const [words, { algorithm }] = [t.subwords, question.training];
  const [[left, right], score] = [pair.parts, scoreOf(pair, algorithm)];
  const sources = (answer?.words ?? []).map(
    ({ pieces, count, times }, index): Line => [
      <Pieces key={index} pieces={pieces} />,
      times > 1 ? `${count} × ${times}` : count,
    ],
  );
  if (answer?.otherWords) sources.push([words.otherWords(answer.otherWords), answer.otherCount]);
  return (
    <WhyPanel value={score} subject={words.sources(pair.left, pair.right)} about={question.rank} onClose={close}>
      <div class={stale ? "stale" : undefined}>
        <Lines lines={sources} results={[[words.together, pair.count]]} />
        {algorithm === "wordpiece" && (
          <Lines
            lines={[
              [words.alone(pair.left), left],
              [words.alone(pair.right), right],
            ]}
            results={[[words.score, score, `${pair.count} ÷ (${left} × ${right})`]]}
          />
        )}
      </div>
    </WhyPanel>
  );
}

function Loss({ verdict }: { verdict: PieceVerdict }): JSX.Element {
  const [words, loss] = [t.subwords, decimal(verdict.loss, 2)];
  const [count, kept, instead] = [verdict.count, verdict.logProbability, verdict.logInstead].map((it) => decimal(it));
  const cut = (name: string, pieces: PieceVerdict["instead"]): JSX.Element => (
    <>
      {name} <Pieces pieces={pieces} />
    </>
  );
  return (
    <WhyPanel value={loss} subject={words.lossGloss} about={askedRank.value} onClose={close}>
      <Lines
        lines={[
          [words.expected, count],
          [cut(words.withIt, [verdict.piece]), kept],
          [cut(words.without, verdict.instead), instead],
        ]}
        results={[[words.loss, loss, verdict.loss > 0 ? `${count} × (${kept} − (${instead}))` : words.noLoss]]}
      />
    </WhyPanel>
  );
}

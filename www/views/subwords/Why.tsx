/** The working of a number in the ranking. */

import type { ComponentChildren, JSX } from "preact";
import type { PairRow, PairSourcesQuestion, PieceVerdict, SubwordStep } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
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

function Panel({ value, children }: { value: string; children: ComponentChildren }): JSX.Element {
  const close = (): void => {
    askedRank.value = null;
  };
  return (
    <WhyPanel title={t.subwords.why(value)} about={askedRank.value} onClose={close}>
      {children}
    </WhyPanel>
  );
}

function Line({ value, total, children }: { value: string; total?: true; children: ComponentChildren }): JSX.Element {
  return (
    <tr class={total && "total"}>
      <th scope="row">{children}</th>
      <td>{value}</td>
    </tr>
  );
}

function Sources({ pair, question }: { pair: PairRow; question: PairSourcesQuestion }): JSX.Element {
  const { answer, stale } = useAnswer("pairSources", question);
  const [words, { algorithm }] = [t.subwords, question.training];
  const [left, right] = pair.parts;
  return (
    <Panel value={scoreOf(pair, algorithm)}>
      <p class="subject">{words.sources(pair.left, pair.right)}</p>
      <table class={stale ? "piece-working stale" : "piece-working"}>
        <tbody>
          {answer?.words.map(({ pieces, count, times }, index) => (
            <Line key={index} value={times > 1 ? `${count} × ${times}` : String(count)}>
              <Pieces pieces={pieces} />
            </Line>
          ))}
          {answer && answer.otherWords > 0 && (
            <Line value={String(answer.otherCount)}>{words.otherWords(answer.otherWords)}</Line>
          )}
          <Line total value={String(pair.count)}>
            {words.together}
          </Line>
          {algorithm === "wordpiece" && (
            <>
              <Line value={String(left)}>{words.alone(pair.left)}</Line>
              <Line value={String(right)}>{words.alone(pair.right)}</Line>
              <Line total value={scoreOf(pair, algorithm)}>
                {words.score} <small>{`${pair.count} ÷ (${left} × ${right})`}</small>
              </Line>
            </>
          )}
        </tbody>
      </table>
    </Panel>
  );
}

function Loss({ verdict }: { verdict: PieceVerdict }): JSX.Element {
  const words = t.subwords;
  const [count, kept, instead] = [verdict.count, verdict.logProbability, verdict.logInstead].map((value) =>
    decimal(value),
  ) as [string, string, string];
  return (
    <Panel value={decimal(verdict.loss, 2)}>
      <p class="subject">{words.lossGloss}</p>
      <table class="piece-working">
        <tbody>
          <Line value={count}>{words.expected}</Line>
          <Line value={kept}>
            {words.withIt} <Pieces pieces={[verdict.piece]} />
          </Line>
          <Line value={instead}>
            {words.without} <Pieces pieces={verdict.instead} />
          </Line>
          <Line total value={decimal(verdict.loss, 2)}>
            {words.loss} <small>{verdict.loss > 0 ? `${count} × (${kept} − (${instead}))` : words.noLoss}</small>
          </Line>
        </tbody>
      </table>
    </Panel>
  );
}

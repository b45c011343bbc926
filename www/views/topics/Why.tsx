/** The working of a number: its formula in symbols and in numbers, what goes into it, and any sum term by term. */

import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { TopicAddend, TopicFactor, TopicLabel, TopicSum, TopicWorking } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Equation } from "../../explain/Equation.tsx";
import { Expression } from "../../explain/Expression.tsx";
import { naming } from "../../explain/naming.ts";
import { WhyPanel } from "../../explain/WhyPanel.tsx";
import { significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { wordKind } from "../../locales/types.ts";
import { explained } from "../../state/explanation.ts";
import { useSummary } from "../../state/summary.ts";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { covered, folded, ldaRun, lsaModel, type OwnNumber, trail } from "./state.ts";
import { TopicValue } from "./TopicValue.tsx";

/** How many terms of a long sum are listed at first, and how many more at each click. */
const FIRST_TERMS = 10;
const MORE_TERMS = 40;

type Name = (document: number) => string;

/** It gives way to the explanation of a weight or a count, and is back when that is closed. */
export function Why(): JSX.Element | null {
  const number = trail.value.at(-1);
  return number && !explained.value ? <Panel key={JSON.stringify(number)} number={number} /> : null;
}

function Panel({ number }: { number: OwnNumber }): JSX.Element {
  const [most, setMost] = useState(FIRST_TERMS);
  const lsa = useAnswer(
    "lsaWorking",
    "lsa" in number ? { model: lsaModel.value, text: folded.value, number: number.lsa, most } : null,
  );
  const lda = useAnswer("ldaWorking", "lda" in number ? { run: ldaRun.value, number: number.lda, most } : null);
  const { answer, problem, stale } = "lsa" in number ? lsa : lda;
  const { long } = naming(useSummary()?.documents, false);
  const own = "lsa" in number ? number.lsa : number.lda;

  const close = (): void => {
    trail.value = [];
  };
  const back = (): void => {
    trail.value = trail.value.slice(0, -1);
  };
  const value = answer?.value;
  const shown = covered(number) ? "?" : value === null ? t.chart.undefined : significant(value ?? 0);
  return (
    <WhyPanel
      title={answer && shown !== "?" ? t.explain.why(shown) : t.explain.panel}
      about={number}
      onBack={trail.value.length > 1 ? back : undefined}
      onClose={close}
    >
      {problem && <ProblemMessage problem={problem} />}
      {answer && (
        <div class={stale ? "stale" : undefined}>
          <p class="subject">{wordKind(t.topics.names(long), own)}</p>
          <Body number={number} working={answer} name={long} onMore={() => setMost(most + MORE_TERMS)} />
        </div>
      )}
    </WhyPanel>
  );
}

const anyCovered = (factors: TopicFactor[]): boolean => factors.some(({ number }) => number && covered(number));

interface BodyProps {
  number: OwnNumber;
  working: TopicWorking;
  name: Name;
  onMore: () => void;
}

function Body({ number, working: { value, formula, parts, sum }, name, onMore }: BodyProps): JSX.Element {
  const { kind } = "lsa" in number ? number.lsa : number.lda;
  const words = t.topics.workings[kind];
  return (
    <>
      <div class="working">
        <div>{words.formula}</div>
        {formula && !anyCovered(parts) && (
          <Equation large>
            <mo>=</mo>
            <Expression formula={formula} symbols={false} />
          </Equation>
        )}
        {value !== null && !covered(number) && (
          <Equation large>
            <mo>=</mo>
            <mn class="result">{significant(value, 6)}</mn>
          </Equation>
        )}
      </div>
      {parts.length > 0 && (
        <table class="terms">
          <tbody>
            {parts.map((part, index) => (
              <tr key={index}>
                <th scope="row">{words.parts[index]}</th>
                <td>
                  <TopicValue within {...part} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {sum && <Sum sum={sum} sign={kind === "coherence" ? "÷" : "×"} name={name} onMore={onMore} />}
      <p class="gloss">{value === null ? words.undefined : words.gloss}</p>
    </>
  );
}

function labelOf(label: TopicLabel, name: Name): string {
  if ("document" in label) return name(label.document);
  return "topic" in label ? t.topics.topic(label.topic) : label.terms.join(" · ");
}

function Sum({
  sum,
  sign,
  name,
  onMore,
}: { sum: TopicSum; sign: string } & Pick<BodyProps, "name" | "onMore">): JSX.Element {
  if (sum.addends.length === 0) return <p class="gloss">{t.explain.nothingToAdd}</p>;
  const row = ({ label, factors, value }: TopicAddend, index: number): JSX.Element => {
    const only = factors.length === 1 && factors[0];
    return (
      <tr key={index}>
        <th scope="row">{labelOf(label, name)}</th>
        <td>
          {!only &&
            factors.map((factor, at) => (
              <Fragment key={at}>
                {at > 0 && sign}
                <TopicValue within {...factor} />
              </Fragment>
            ))}
        </td>
        <td>{only ? <TopicValue within {...only} /> : anyCovered(factors) ? "?" : significant(value)}</td>
      </tr>
    );
  };
  return (
    <table class="terms topic-sum">
      <tbody>
        {sum.addends.map(row)}
        {sum.others > 0 && (
          <tr>
            <th scope="row" colSpan={2}>
              <button type="button" class="link" onClick={onMore}>
                {t.explain.rest(sum.others)}
              </button>
            </th>
            <td>{significant(sum.rest)}</td>
          </tr>
        )}
        <tr class="total">
          <th scope="row" colSpan={2}>
            {t.topics.total}
          </th>
          <td>{significant(sum.total)}</td>
        </tr>
      </tbody>
    </table>
  );
}

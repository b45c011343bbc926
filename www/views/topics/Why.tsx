/** The working of a number: its formula in symbols and in numbers, what goes into it, and any sum term by term. */

import { Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import type { TopicAddend, TopicFactor, TopicLabel, TopicSum, TopicWorking } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Equals, Equation } from "../../explain/Equation.tsx";
import { Expression } from "../../explain/Expression.tsx";
import { Lines } from "../../explain/Lines.tsx";
import { naming } from "../../explain/naming.ts";
import { useLonger } from "../../explain/use-longer.ts";
import { written } from "../../explain/Value.tsx";
import { WhyPanel } from "../../explain/WhyPanel.tsx";
import { significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { wordKind } from "../../locales/types.ts";
import { explained } from "../../state/explanation.ts";
import { useSummary } from "../../state/summary.ts";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { Table } from "../../ui/Table.tsx";
import { covered, folded, ldaRun, lsaModel, type OwnNumber, trail } from "./state.ts";
import { TopicValue } from "./TopicValue.tsx";

type Name = (document: number) => string;

/** It gives way to the explanation of a weight or a count, and is back when that is closed. */
export function Why(): JSX.Element | null {
  const number = trail.value.at(-1);
  return number && !explained.value ? <Panel number={number} /> : null;
}

function Panel({ number }: { number: OwnNumber }): JSX.Element {
  const [most, onMore] = useLonger(number);
  const lsa = useAnswer(
    "lsaWorking",
    "lsa" in number ? { model: lsaModel.value, text: folded.value, number: number.lsa, most } : null,
  );
  const lda = useAnswer("ldaWorking", "lda" in number ? { run: ldaRun.value, number: number.lda, most } : null);
  const { problem, stale, ...latest } = "lsa" in number ? lsa : lda;
  // The last answer stays while the model moves on, but is no working of another number.
  const answered = useRef(number);
  if (!stale) answered.current = number;
  const answer = answered.current === number ? latest.answer : undefined;
  const { long } = naming(useSummary()?.documents, false);
  const own = "lsa" in number ? number.lsa : number.lda;

  const close = (): void => {
    trail.value = [];
  };
  const back = (): void => {
    trail.value = trail.value.slice(0, -1);
  };
  return (
    <WhyPanel
      value={answer && !covered(number) ? written(answer.value, significant) : undefined}
      subject={wordKind(t.topics.names(long), own)}
      about={number}
      onBack={trail.value.length > 1 ? back : undefined}
      onClose={close}
    >
      {problem && <ProblemMessage problem={problem} />}
      {answer && (
        <div class={stale ? "stale" : undefined}>
          <Body number={number} working={answer} name={long} onMore={onMore} />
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
        {value !== null && !covered(number) && <Equals>{significant(value, 6)}</Equals>}
      </div>
      {parts.length > 0 && (
        <Lines lines={parts.map((part, index) => [words.parts[index], <TopicValue key={index} within {...part} />])} />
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
    <Table kind="terms">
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
    </Table>
  );
}

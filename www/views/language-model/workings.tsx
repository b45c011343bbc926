/** The workings that several modes share. */

import type { ComponentChildren, JSX } from "preact";
import type { NgramFactor, NgramOrder, PerplexityWorking } from "wordglass";
import { Equals, Equation } from "../../explain/Equation.tsx";
import { Expression } from "../../explain/Expression.tsx";
import { type Line, Lines } from "../../explain/Lines.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Why } from "./asking.tsx";
import { brief, given, perplexityText } from "./numbers.ts";
import { smoothing } from "./state.ts";

export const nameOf = ({ word, orders }: NgramFactor): string => given(word, orders[0].context);

export function WhyFactor({ factor }: { factor: NgramFactor }): JSX.Element {
  return (
    <Why value={brief(factor.probability)} subject={nameOf(factor)}>
      <p class="gloss">{t.languageModel.factor.symbols[smoothing().value]}</p>
      {factor.orders.map((order) => (
        <OrderWorking key={order.context.length} word={factor.word} order={order} />
      ))}
    </Why>
  );
}

function OrderWorking({ word, order }: { word: string; order: NgramOrder }): JSX.Element {
  const { context, support, continuation, formula } = order;
  const [words, ngram] = [t.languageModel.factor, [...context, word]];
  const mixes = context.length > 0 && (smoothing().value === "witten-bell" || smoothing().value === "kneser-ney");
  const lines: Line[] = [
    [continuation ? words.continued(ngram) : words.count(ngram), support.count],
    [continuation ? words.allContinued : words.total(context), support.total],
  ];
  return (
    <div class="section lm-order">
      <h4>{words.after(context)}</h4>
      <Lines lines={mixes ? [...lines, [words.distinct, support.distinct]] : lines} />
      {support.total === 0 && <p class="gloss">{words.unseenContext}</p>}
      <div class="working">
        {formula.operands.length > 0 && (
          <Equation large>
            <Expression formula={formula} symbols={false} />
          </Equation>
        )}
        <Equals>{brief(formula.value)}</Equals>
      </div>
    </div>
  );
}

interface PerplexityProps {
  subject: string;
  working: PerplexityWorking;
  children?: ComponentChildren;
}

export function WhyPerplexity({ subject, working, children }: PerplexityProps): JSX.Element {
  const { value, predictions, bits, entropy, zeros } = working;
  const words = t.languageModel.perplexity;
  const finite: Line[] = [
    [words.bits, decimal(bits)],
    [words.entropy, decimal(entropy, 6)],
  ];
  return (
    <Why value={perplexityText(value)} subject={subject}>
      <Lines
        lines={[[words.predictions, predictions], ...(zeros > 0 ? [[words.zeros, zeros] as Line] : finite)]}
        results={[[zeros > 0 ? words.ofZero : words.power, perplexityText(value, 6)]]}
      />
      <p>{zeros > 0 ? words.noBranches : words.branches(Math.round(value))}</p>
      {children}
    </Why>
  );
}

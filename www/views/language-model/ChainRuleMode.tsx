/** A sentence's probability, factor by factor. */

import type { JSX } from "preact";
import type { ChainRule } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { type Line, Lines } from "../../explain/Lines.tsx";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { bound, setter } from "../../ui/bound.ts";
import { Note } from "../../ui/Messages.tsx";
import { Section } from "../../ui/Section.tsx";
import { Table } from "../../ui/Table.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { Askable, asked, Why } from "./asking.tsx";
import { OrderSelect, SentenceField, SmoothingSelect } from "./controls.tsx";
import { ModelFrame } from "./ModelFrame.tsx";
import { NextWords } from "./NextWords.tsx";
import { brief, perplexityText } from "./numbers.ts";
import { minCount, model, order, sentence, sentenceStep, smoothing, typeSentence } from "./state.ts";
import { nameOf, WhyFactor, WhyPerplexity } from "./workings.tsx";

export function ChainRuleMode(): JSX.Element {
  const question = { model: model.value, text: sentence.value, step: sentenceStep.value };
  const latest = useAnswer("lmChain", question);
  const [chain, words] = [latest.answer, t.languageModel.chain];
  const [coming, last] = [chain?.factors[chain.step], chain?.factors.length ?? 0];
  return (
    <ModelFrame
      latest={latest}
      script={{ chain: question }}
      field={
        <SentenceField
          label={words.field}
          gloss={words.fieldGloss}
          typed={chain?.typed}
          value={sentence.value}
          onChange={typeSentence}
        />
      }
      controls={
        <>
          <OrderSelect {...bound(order)} />
          <SmoothingSelect />
        </>
      }
      working={chain && <Working chain={chain} />}
      side={
        chain && (
          <>
            <Zero chain={chain} />
            <NextWords
              context={chain.context}
              next={chain.next}
              lit={coming?.word}
              onTake={(word) => typeSentence([...chain.typed.words.slice(0, chain.step), word].join(" "))}
            />
          </>
        )
      }
    >
      {chain && (
        <>
          <Transport step={sentenceStep.value} last={last} waiting={latest.stale} onStep={setter(sentenceStep)}>
            {coming ? words.next(coming.word, coming.orders[0].context) : words.done(last)}
          </Transport>
          <Factors chain={chain} />
        </>
      )}
    </ModelFrame>
  );
}

function Factors({ chain: { factors, products, step, typed, perplexity } }: { chain: ChainRule }): JSX.Element {
  const words = t.languageModel.chain;
  const csv = factors.map(({ word, probability, orders: [{ context, support }] }, index) => {
    const { digits, power } = products[index] ?? { digits: 0, power: 0 };
    return [context.join(" "), word, support.count, support.total, probability, Number(`${digits}e${power}`)];
  });
  return (
    <Section kind="lm-table" title={words.table} spot="chain" csv={() => [words.csv, ...csv]}>
      <Table name={words.table} head={Object.values(words.head)}>
        {factors.map((factor, index) => {
          const [{ support }, taken, word] = [factor.orders[0], index < step, typed.words[index]];
          const zero = factor.probability === 0 && !hidden.value;
          return (
            <tr key={index} class={taken ? (zero ? "zero" : undefined) : index === step ? "lit" : "later"}>
              <th scope="row">
                <Given word={factor.word} context={factor.orders[0].context} />
                {word && word !== factor.word && <small> {words.readAs(word)}</small>}
              </th>
              <td>{index <= step && words.counts(support.count, support.total)}</td>
              <td>
                {taken && (
                  <Askable about={{ kind: "factor", index }} name={nameOf(factor)}>
                    {brief(factor.probability)}
                  </Askable>
                )}
              </td>
              <td>
                {taken && (
                  <Askable about={{ kind: "product", index }} name={words.head.product}>
                    {brief(products[index] ?? 0)}
                  </Askable>
                )}
              </td>
            </tr>
          );
        })}
        {step === factors.length && (
          <tr class="total" data-spot="sentence-perplexity">
            <th scope="row" colSpan={3}>
              {t.languageModel.perplexity.name}
            </th>
            <td>
              <Askable about={{ kind: "perplexity", index: 0 }} name={t.languageModel.perplexity.name}>
                {perplexityText(perplexity.value, 6)}
              </Askable>
            </td>
          </tr>
        )}
      </Table>
    </Section>
  );
}

function Given({ word, context }: { word: string; context: string[] }): JSX.Element {
  return (
    <span class="given">
      P(<bdi class="predicted">{word}</bdi>
      {context.length > 0 && " | "}
      <bdi>{context.join(" ")}</bdi>)
    </span>
  );
}

/** Points at the first zero, and offers what would mend it. */
function Zero({
  chain: { factors, perplexity, step, typed, seen, possible },
}: {
  chain: ChainRule;
}): JSX.Element | null {
  const index = perplexity.firstZero ?? step;
  const factor = factors[index];
  if (!factor || index >= step || hidden.value) return null;
  const [words, word] = [t.languageModel.chain, typed.words[index] ?? factor.word];
  const [unsmoothed, unknown] = [smoothing().value === "none", word !== factor.word];
  // The context is given as the model reads it, with `<UNK>` for any rare word.
  const asTyped = (read: string, at: number, { length }: string[]): string => typed.words[index - length + at] ?? read;
  const mend = (): void => {
    if (unsmoothed) smoothing().value = "laplace";
    else minCount.value = 2;
  };
  return (
    <Note spot="zero">
      {words.zero([...factor.orders[0].context.map(asTyped), word])}{" "}
      {unknown && !unsmoothed
        ? words.unknown(word)
        : words.sparse(seen, possible < 1e6 ? String(possible) : brief(possible))}{" "}
      {(unsmoothed || (unknown && model.value.minCount < 2)) && (
        <button type="button" class="link" onClick={mend}>
          {unsmoothed ? words.smooth : words.raiseMinCount}
        </button>
      )}
    </Note>
  );
}

function Working({ chain: { factors, products, next, perplexity, typed } }: { chain: ChainRule }): JSX.Element | null {
  if (!asked.value) return null;
  const [{ kind, index }, words] = [asked.value, t.languageModel.chain];
  if (kind === "perplexity") return <WhyPerplexity subject={typed.words.join(" ")} working={perplexity} />;
  const factor = (kind === "next" ? next : factors)[index];
  if (!factor) return null;
  if (kind !== "product") return <WhyFactor factor={factor} />;
  const product = brief(products[index] ?? 0);
  const line = (taken: typeof factor, at: number): Line => [
    nameOf(taken),
    <Askable key={at} about={{ kind: "factor", index: at }} name={nameOf(taken)}>
      {brief(taken.probability)}
    </Askable>,
  ];
  return (
    <Why value={product} subject={words.product}>
      <Lines lines={factors.slice(0, index + 1).map(line)} results={[[words.head.product, product]]} />
    </Why>
  );
}

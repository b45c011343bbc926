/** A feed-forward network, epoch by epoch. */

import type { JSX } from "preact";
import type { NeuralEpoch, NeuralWord, SoftmaxChoice } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Lines } from "../../explain/Lines.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { bound, boundField, setter } from "../../ui/bound.ts";
import { Transport } from "../../ui/Transport.tsx";
import { Askable, asked, Why } from "./asking.tsx";
import { OrderSelect, SentenceField } from "./controls.tsx";
import { LookupTable, WhyWeight } from "./LookupTable.tsx";
import { ModelFrame } from "./ModelFrame.tsx";
import { NextWords } from "./NextWords.tsx";
import { brief, given, perplexityText } from "./numbers.ts";
import { type Curve, PerplexityChart } from "./PerplexityChart.tsx";
import { SplitNote } from "./PerplexityMode.tsx";
import { epoch, heldOut, model, neural, neuralWords } from "./state.ts";
import { WhyPerplexity } from "./workings.tsx";

export function NeuralMode(): JSX.Element {
  const options = { ...neural.value, minCount: model.value.minCount };
  const question = { options, heldOut: heldOut.value, text: neuralWords.value, step: epoch.value };
  const latest = useAnswer("lmNeural", question);
  const [now, words, typed] = [latest.answer, t.languageModel.neural, bound(neuralWords)];
  return (
    <ModelFrame
      latest={latest}
      script={{ neural: question }}
      controls={
        <>
          <SentenceField label={words.field} gloss={words.fieldGloss} typed={now?.typed} {...typed} />
          <OrderSelect least={2} {...boundField(neural, "order")} />
        </>
      }
      working={now && <Working now={now} />}
      side={
        now && (
          <>
            <NextWords
              context={contextOf(now)}
              next={now.next}
              onTake={(word) => typed.onChange([...now.typed.words, word].join(" "))}
            />
            <Learning now={now} />
          </>
        )
      }
    >
      {now && (
        <>
          <Transport step={epoch.value} last={now.last} waiting={latest.stale} onStep={setter(epoch)}>
            {decision(now)}{" "}
            {now.best < now.step && !hidden.value && now.counting.sizes.test > 0 && words.overfits(now.best)}
          </Transport>
          <LookupTable now={now} />
          <SplitNote sizes={now.counting.sizes} />
        </>
      )}
    </ModelFrame>
  );
}

const contextOf = ({ context }: NeuralEpoch): string[] => context.map(([word]) => word);

function decision({ step, last, weights }: NeuralEpoch): string {
  const words = t.languageModel.neural;
  if (step === last) return words.done(last);
  return step === 0 ? words.untrained(weights) : words.next(step + 1);
}

/** The perplexities so far, beside that of counting on the same split. */
function Learning({ now: { history, counting, step } }: { now: NeuralEpoch }): JSX.Element {
  const { neural: words, perplexity } = t.languageModel;
  const side = (name: string, part: 0 | 1): Curve => ({
    name,
    points: history.map((scores, index) => ({ value: scores[part].value, about: { kind: "perplexity", index, part } })),
  });
  const rival = { value: counting.test.value, about: { kind: "perplexity", index: 0, part: "counting" } as const };
  const tests = [side(perplexity.test, 1), { name: words.counting, points: history.map(() => rival) }];
  const curves = [side(perplexity.train, 0), ...(counting.sizes.test > 0 ? tests : [])];
  return (
    <section data-spot="learning-curve">
      <h3>{words.chart}</h3>
      <PerplexityChart
        name={words.chart}
        xTitle={words.epoch}
        x={[...history.keys()]}
        curves={curves}
        marked={step}
        height={12}
        onPick={setter(epoch)}
      />
      <Lines
        lines={curves.map(({ name, points: { [step]: point = rival } }) => [
          point === rival ? words.rival : name,
          <Askable key={name} about={point.about} name={name}>
            {perplexityText(point.value)}
          </Askable>,
        ])}
      />
    </section>
  );
}

function Working({ now }: { now: NeuralEpoch }): JSX.Element | null {
  if (!asked.value) return null;
  const [{ kind, index, part }, { neural: words, perplexity }] = [asked.value, t.languageModel];
  if (kind === "cell") return <WhyWeight now={now} index={index} />;
  if (kind === "next") return now.next[index] ? <WhySoftmax next={now.next[index]} context={contextOf(now)} /> : null;
  if (part === "counting") return <WhyPerplexity subject={words.rival} working={now.counting.test} />;
  const working = now.history[index]?.[part === 0 ? 0 : 1];
  const subject = words.atEpoch(part === 0 ? perplexity.train : perplexity.test, index);
  return working ? <WhyPerplexity subject={subject} working={working} /> : null;
}

function WhySoftmax({ next, context }: { next: NeuralWord; context: string[] }): JSX.Element {
  const words = t.languageModel.neural;
  const [group, word] = next.choices;
  const stage = (
    title: (choices: number) => string,
    { choices, score, total, probability }: SoftmaxChoice,
  ): JSX.Element => (
    <div class="section lm-order">
      <h4>{title(choices)}</h4>
      <Lines
        lines={[
          [words.score, decimal(score)],
          [words.total, decimal(total)],
          [words.share, brief(probability)],
        ]}
      />
    </div>
  );
  return (
    <Why value={brief(next.probability)} subject={given(next.word, context)}>
      <p class="gloss">{words.softmax}</p>
      {stage(words.stages.group, group)}
      {stage(words.stages.word, word)}
      <Lines
        lines={[]}
        results={[[`${brief(group.probability)} × ${brief(word.probability)}`, brief(next.probability)]]}
      />
    </Why>
  );
}

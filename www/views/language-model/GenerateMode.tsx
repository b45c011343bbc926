/** A sentence that the model writes, draw by draw. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Generated } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { Lines } from "../../explain/Lines.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { bound, setter } from "../../ui/bound.ts";
import { NumberField, SEEDS } from "../../ui/controls.tsx";
import { Section } from "../../ui/Section.tsx";
import { Table, TableRow } from "../../ui/Table.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { Askable, asked, Why } from "./asking.tsx";
import { OrderSelect, SentenceField, SmoothingSelect } from "./controls.tsx";
import { ModelFrame } from "./ModelFrame.tsx";
import { NextWords } from "./NextWords.tsx";
import { brief } from "./numbers.ts";
import { drawStep, model, opening, order, seed } from "./state.ts";
import { nameOf, WhyFactor } from "./workings.tsx";

function another(): void {
  batch(() => {
    seed.value = seed.value < SEEDS.most ? seed.value + 1 : 0;
    drawStep.value = null;
  });
}

export function GenerateMode(): JSX.Element {
  const question = { model: model.value, text: opening.value, seed: seed.value, step: drawStep.value };
  const latest = useAnswer("lmGenerated", question);
  const [now, words] = [latest.answer, t.languageModel.generate];
  const [coming, last] = [now?.draws[now.step], now?.draws.length ?? 0];
  return (
    <ModelFrame
      latest={latest}
      script={{ generated: question }}
      field={<SentenceField label={words.field} gloss={words.fieldGloss} typed={now?.typed} {...bound(opening)} />}
      controls={
        <>
          <OrderSelect {...bound(order)} />
          <SmoothingSelect />
          <div class="toolbar" data-spot="seed">
            <NumberField label={words.seed} gloss={words.seedGloss} {...SEEDS} {...bound(seed)} />
            <button type="button" class="button" onClick={another}>
              {words.another}
            </button>
          </div>
        </>
      }
      working={now && <Working now={now} />}
      side={
        now && (
          <NextWords context={now.context} next={now.next} lit={coming ? undefined : now.draws.at(-1)?.factor.word} />
        )
      }
    >
      {now && (
        <>
          <Transport step={drawStep.value} last={last} waiting={latest.stale} onStep={setter(drawStep)}>
            {coming ? words.next(decimal(coming.random, 4)) : words.endings[now.ending]}
          </Transport>
          <p class="lm-written" data-spot="generated">
            <span class="given">{now.typed.words.join(" ")}</span>{" "}
            {now.draws.slice(0, now.step).map(({ factor }) => `${factor.word} `)}
            {coming && <mark>…</mark>}
          </p>
          {now.step > 0 && <Draws now={now} />}
        </>
      )}
    </ModelFrame>
  );
}

function Draws({ now: { draws, step } }: { now: Generated }): JSX.Element {
  const words = t.languageModel.generate;
  const [head, made] = [Object.values(words.head), draws.slice(0, step)];
  const csv = made.map(({ factor, random }) => [factor.word, factor.probability, random]);
  return (
    <Section kind="lm-table" title={words.table} spot="draws" csv={() => [head, ...csv]}>
      <Table name={words.table} head={head}>
        {made.map(({ factor, random }, index) => (
          <TableRow
            key={index}
            name={factor.word}
            cells={[
              <Askable key="factor" about={{ kind: "factor", index }} name={nameOf(factor)}>
                {brief(factor.probability)}
              </Askable>,
              <Askable key="draw" about={{ kind: "draw", index }} name={words.head.random}>
                {decimal(random, 4)}
              </Askable>,
            ]}
          />
        ))}
      </Table>
    </Section>
  );
}

function Working({ now: { draws, next } }: { now: Generated }): JSX.Element | null {
  if (!asked.value) return null;
  const [{ kind, index }, words] = [asked.value, t.languageModel.generate];
  const [draw, factor] = [draws[index], kind === "next" ? next[index] : draws[index]?.factor];
  if (!factor) return null;
  if (kind !== "draw" || !draw) return <WhyFactor factor={factor} />;
  const [from, to] = draw.stretch;
  return (
    <Why value={factor.word} subject={words.line}>
      <Lines
        lines={[
          [words.from(factor.word), decimal(from, 6)],
          [words.to, decimal(to, 6)],
        ]}
        results={[[words.head.random, decimal(draw.random, 6)]]}
      />
    </Why>
  );
}

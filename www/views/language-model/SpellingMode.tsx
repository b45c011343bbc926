/** A sentence with its slips corrected, and the candidates for one word. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { NgramFactor, Proofread } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { type Line, Lines } from "../../explain/Lines.tsx";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
import { bound, setter } from "../../ui/bound.ts";
import { Section } from "../../ui/Section.tsx";
import { Table } from "../../ui/Table.tsx";
import { Askable, asked, Why } from "./asking.tsx";
import { OrderSelect, SentenceField, SmoothingSelect } from "./controls.tsx";
import { ModelFrame } from "./ModelFrame.tsx";
import { brief } from "./numbers.ts";
import { misspelt, misspeltPlace, model, order, smoothing } from "./state.ts";
import { nameOf, WhyFactor } from "./workings.tsx";

function type(text: string): void {
  batch(() => {
    misspelt.value = text;
    misspeltPlace.value = null;
  });
}

export function SpellingMode(): JSX.Element {
  const question = { model: model.value, text: misspelt.value, place: misspeltPlace.value };
  const latest = useAnswer("lmProofread", question);
  const [now, words] = [latest.answer, t.languageModel.spelling];
  return (
    <ModelFrame
      latest={latest}
      script={{ proofread: question }}
      field={
        <SentenceField
          label={words.field}
          gloss={words.fieldGloss}
          typed={now?.typed}
          value={misspelt.value}
          onChange={type}
        />
      }
      controls={
        <>
          <OrderSelect {...bound(order)} />
          <SmoothingSelect />
        </>
      }
      working={now && <Working now={now} />}
    >
      {now && (
        <>
          <Corrected now={now} />
          <p class="gloss">{words.pick}</p>
          {now.candidates.length > 0 ? <Candidates now={now} /> : <p>{words.none}</p>}
        </>
      )}
    </ModelFrame>
  );
}

function Corrected({ now: { typed, corrected, known, place } }: { now: Proofread }): JSX.Element {
  return (
    <p class="lm-written lm-corrected" data-spot="corrected">
      {typed.words.map((word, index) => {
        const mended = corrected[index] === word ? undefined : hidden.value ? "?" : corrected[index];
        return (
          <button
            key={index}
            type="button"
            aria-pressed={index === place}
            title={mended && t.languageModel.spelling.corrected(word, mended)}
            onClick={() => setter(misspeltPlace)(index)}
          >
            {mended ? (
              <>
                <del>{word}</del> <ins>{mended}</ins>
              </>
            ) : (
              <span class={known[index] ? undefined : "unknown"}>{word}</span>
            )}
          </button>
        );
      })}
    </p>
  );
}

function Candidates({ now: { candidates, typed, place, slip } }: { now: Proofread }): JSX.Element {
  const words = t.languageModel.spelling;
  const head = Object.values(words.head);
  const csv = candidates.map(({ word, distance, fit, score }) => [word, distance, fit, score]);
  const rows = [...candidates.entries()];
  // The ranking would give the answer away.
  if (hidden.value) rows.sort(([, a], [, b]) => a.word.localeCompare(b.word));
  return (
    <>
      <Section
        kind="lm-table"
        title={words.table(typed.words[place] ?? "")}
        spot="candidates"
        csv={() => [head, ...csv]}
      >
        <Table name={words.table(typed.words[place] ?? "")} head={head}>
          {rows.map(([index, { word, distance, fit, score }]) => (
            <tr key={word} class={index === 0 && !hidden.value ? "lit" : undefined}>
              <th scope="row">{word}</th>
              <td>{distance}</td>
              <td>
                <Askable about={{ kind: "candidate", index, part: "fit" }} name={words.head.fit}>
                  {brief(fit)}
                </Askable>
              </td>
              <td>
                <Askable about={{ kind: "candidate", index }} name={words.head.score}>
                  {brief(score)}
                </Askable>
              </td>
            </tr>
          ))}
        </Table>
      </Section>
      <p class="gloss">
        {words.rule(slip)} {candidates[0]?.score === 0 && smoothing().value === "none" && words.allZero}
      </p>
    </>
  );
}

function Working({ now: { candidates, slip } }: { now: Proofread }): JSX.Element | null {
  const candidate = asked.value && candidates[asked.value.index];
  if (!asked.value || !candidate) return null;
  const [{ index, part }, words] = [asked.value, t.languageModel.spelling];
  const { factors, fit, score, distance } = candidate;
  const factor = typeof part === "number" && factors[part];
  if (factor) return <WhyFactor factor={factor} />;
  const line = (one: NgramFactor, at: number): Line => [
    nameOf(one),
    <Askable key={at} about={{ kind: "factor", index, part: at }} name={nameOf(one)}>
      {brief(one.probability)}
    </Askable>,
  ];
  const slips = Array.from({ length: distance }, (): Line => [words.slip, slip]);
  const value = brief(part === "fit" ? fit : score);
  return (
    <Why value={value} subject={words.working}>
      <Lines
        lines={[...factors.map(line), ...(part === "fit" ? [] : slips)]}
        results={[[part === "fit" ? words.head.fit : words.head.score, value]]}
      />
    </Why>
  );
}

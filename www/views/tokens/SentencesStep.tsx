import type { ComponentChildren, JSX } from "preact";
import type { Sentence } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { change, settings } from "../../state/settings.ts";
import { Switch } from "../../ui/controls.tsx";
import { Foot, Row, Rows, usePage } from "./paging.tsx";
import { StepFrame, StepSettings, TrialField } from "./StepFrame.tsx";
import { trial } from "./state.ts";

function marked({ text, start, stops }: Sentence): ComponentChildren[] {
  const between = (index: number): string =>
    text.slice((stops[index - 1]?.end ?? start) - start, stops[index] && stops[index].start - start);
  const marks = stops.flatMap(({ role, ...span }, index) => [
    between(index),
    <mark key={span.start} class={role === "end" ? "stop end" : "stop"} title={t.pipeline.stopRoles[role]}>
      {text.slice(span.start - start, span.end - start)}
    </mark>,
  ]);
  return [...marks, between(stops.length)];
}

/** The stops that end no sentence, each with the word that it is in and the reason. */
function falseStops(sentences: Sentence[]): [word: string, reason: string][] {
  const all = sentences.flatMap(({ text, start, stops }) =>
    stops
      .filter(({ role }) => role !== "end")
      .map((stop): [string, string] => {
        const [before] = /(?:[!-~À-ÿ]{2,24}|\S{0,6})$/.exec(text.slice(0, stop.end - start)) ?? [];
        const [after] = /^[\w.]{0,12}/.exec(text.slice(stop.end - start)) ?? [];
        return [`${before}${after}`, t.pipeline.stopRoles[stop.role]];
      }),
  );
  return [...new Map(all)].slice(0, 14);
}

/** Where sentences end, and which full stops end none. */
export function SentencesStep(): JSX.Element {
  const latest = useAnswer("sentences", { range: usePage(), text: trial.value });
  const [documents, words] = [latest.answer?.documents ?? [], t.pipeline];
  const others = falseStops(documents.flatMap(({ sentences }) => sentences));
  const tryTricky = (): void => {
    trial.value = words.trickyStops;
  };
  const side = (
    <>
      <StepSettings title={words.asDocuments}>
        <Switch
          label={words.bySentence}
          gloss={words.bySentenceGloss}
          value={settings.value.split === "sentences"}
          onChange={(on) => change({ split: on ? "sentences" : "lines" })}
        />
      </StepSettings>
      <StepSettings title={words.falseStops}>
        <dl class="false-stops">
          {others.map(([word, reason]) => (
            <div key={word}>
              <dt>{word}</dt>
              <dd>{reason}</dd>
            </div>
          ))}
        </dl>
        {others.length === 0 && (
          <p class="gloss">
            {words.noFalseStops}{" "}
            <button type="button" class="link" onClick={tryTricky}>
              {words.tryTricky}
            </button>
          </p>
        )}
      </StepSettings>
    </>
  );
  return (
    <StepFrame latest={latest} controls={<TrialField />} side={side}>
      <Rows>
        {documents.map(({ document, sentences, clipped }) => (
          <Row key={document} document={document}>
            {sentences.map((sentence) => (
              <p key={sentence.start} class="sentence">
                {marked(sentence)}
              </p>
            ))}
            {clipped && "…"}
          </Row>
        ))}
      </Rows>
      <Foot>
        <span class="key">
          <mark class="stop end">.</mark> {words.key.ends} <mark class="stop">.</mark> {words.key.goesOn}
        </span>
      </Foot>
    </StepFrame>
  );
}

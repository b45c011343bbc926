import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { changeTexts } from "../../state/texts.ts";
import { TextField } from "../../ui/controls.tsx";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { Section } from "../../ui/Section.tsx";

/** Edit distance at work: the corpus's terms that are nearest to a mistyped word. */
export function DidYouMean(): JSX.Element {
  const [word, setWord] = useState("");
  const { answer, problem } = useAnswer("suggest", word.trim() ? { word } : null);
  const words = t.editDistance;
  const known = answer?.suggestions[0]?.distance === 0;
  const unit = /\p{Script=Hangul}/u.test(word) ? "jamo" : "grapheme";
  return (
    <Section title={words.didYouMean} kind="did-you-mean">
      <TextField
        label={words.word}
        gloss={answer ? undefined : words.didYouMeanGloss}
        value={word}
        onChange={setWord}
      />
      {problem && <ProblemMessage problem={problem} />}
      {known && <p class="gloss">{words.known}</p>}
      {answer?.suggestions.length === 0 && <p class="gloss">{words.nothingNear}</p>}
      <ul>
        {!known &&
          answer?.suggestions.map(({ term, distance }) => (
            <li key={term}>
              <button type="button" class="link" onClick={() => changeTexts({ a: word.trim(), b: term, unit })}>
                {term}
              </button>{" "}
              <small>{words.editsAway(distance)}</small>
            </li>
          ))}
      </ul>
    </Section>
  );
}

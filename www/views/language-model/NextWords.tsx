import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Section } from "../../ui/Section.tsx";
import { Askable, isCovered } from "./asking.tsx";
import { brief, given } from "./numbers.ts";

interface Props {
  context: string[];
  next: { word: string; probability: number }[];
  /** The word that does come next. */
  lit?: string;
  onTake?: (word: string) => void;
}

/** These cannot be typed, as the tokenizer would cut them up. */
const MARKS = ["</s>", "<UNK>"];

/** The likeliest next words, each with its bar. */
export function NextWords({ context, next, lit, onTake }: Props): JSX.Element {
  const words = t.languageModel.next;
  return (
    <Section
      title={words.title(context)}
      kind="lm-next"
      spot="next-words"
      csv={() => [words.csv, ...next.map(({ word, probability }) => [word, probability])]}
      csvName={words.table}
    >
      {next.length === 0 && <p class="gloss">{words.none}</p>}
      <ol class="ranked">
        {next.map(({ word, probability }, index) => {
          const [about, shown] = [{ kind: "next", index } as const, brief(probability)];
          const share = isCovered(about, shown) ? 0 : probability / (next[0]?.probability ?? 1);
          return (
            <li key={index} class={word === lit ? "lit" : undefined}>
              {onTake && !MARKS.includes(word) ? (
                <button
                  type="button"
                  aria-label={words.take(word)}
                  title={words.take(word)}
                  onClick={() => onTake(word)}
                >
                  {word}
                </button>
              ) : (
                <bdi>{word}</bdi>
              )}
              <Bar share={share} />
              <Askable about={about} name={given(word, context)}>
                {shown}
              </Askable>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

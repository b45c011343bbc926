import type { JSX } from "preact";
import { CsvButton } from "../../export/CsvButton.tsx";
import { t } from "../../locales/index.ts";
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
    <section class="lm-next" data-spot="next-words">
      <header>
        <h3>{words.title(context)}</h3>
        <CsvButton
          name={words.table}
          rows={() => [words.csv, ...next.map(({ word, probability }) => [word, probability])]}
        />
      </header>
      {next.length === 0 && <p class="gloss">{words.none}</p>}
      <ol>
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
              <span class="bar">
                <span style={{ width: `${100 * share}%` }} />
              </span>
              <Askable about={about} name={given(word, context)} shown={shown} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

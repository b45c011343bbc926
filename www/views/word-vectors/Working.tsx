/** The numbers that explain themselves, and the side panel in which they do. */

import type { ComponentChildren, JSX } from "preact";
import type { CosineQuestion, WindowCellQuestion } from "wordglass";
import { Lines } from "../../explain/Lines.tsx";
import { NumberButton } from "../../explain/NumberButton.tsx";
import { written } from "../../explain/Value.tsx";
import { WhyPanel } from "../../explain/WhyPanel.tsx";
import { CsvButton } from "../../export/CsvButton.tsx";
import { decimal, plain, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { useVectors } from "./pretrained.ts";
import { type Asked, asked, asking, closeWorking } from "./state.ts";

export const inWords = (value: number | null): string => written(value, decimal);

/** A number that opens its working. While the answers are hidden it is covered. */
export function Explained({ about, children }: { about: Asked; children: string }): JSX.Element {
  return <NumberButton {...asking(about)}>{children}</NumberButton>;
}

/** What a line is, how it is worked out, and what that comes to. */
export type Line = [name: string, how: string, value: string];

interface Props {
  value: string;
  gloss: string;
  /** The terms of a sum, and then the lines that follow from them. */
  terms?: Line[];
  lines: Line[];
  children?: ComponentChildren;
}

export function Panel({ value, gloss, terms = [], lines, children }: Props): JSX.Element {
  const setOut = (all: Line[]): [string, string, string][] => all.map(([name, how, value]) => [name, value, how]);
  return (
    <WhyPanel value={value} subject={gloss} about={asked.value} onClose={closeWorking}>
      <Lines lines={setOut(terms)} results={setOut(lines)} />
      {children}
      <CsvButton name={t.explain.panel} rows={() => [...terms, ...lines]} />
    </WhyPanel>
  );
}

const factor = (value: number): string => (value < 0 ? `(${significant(value)})` : significant(value));

export const times = (...factors: number[]): string => factors.map(factor).join(" × ");

function Cosine({ question }: { question: CosineQuestion }): JSX.Element | null {
  const { answer, stale } = useVectors("vectorCosine", question);
  if (!answer || stale) return null;
  const [words, { dot, lengths, value }, [others, rest]] = [t.wordVectors.cosine, answer.cosine, answer.others];
  const named = question.kind === "rows" || question.kind === "tfidf";
  const terms = answer.terms.map(
    ({ label, values, product }): Line => [
      named ? label : words.dimension(label),
      times(...values),
      significant(product),
    ],
  );
  if (others > 0) terms.push([words.others(others), "", significant(rest)]);
  return (
    <Panel
      value={inWords(value)}
      gloss={value === null ? words.undefined : words.about(question)}
      terms={terms}
      lines={[
        [words.dot, "", significant(dot)],
        [words.lengths[0], words.lengthSum, significant(lengths[0])],
        [words.lengths[1], words.lengthSum, significant(lengths[1])],
        [words.name, `${significant(dot)} ÷ (${times(...lengths)})`, inWords(value)],
      ]}
    />
  );
}

function Cell({ question }: { question: WindowCellQuestion }): JSX.Element | null {
  const { answer, stale } = useVectors("vectorCell", question);
  if (!answer || stale) return null;
  const words = t.wordVectors.counts;
  return (
    <Panel
      value={plain(answer.value)}
      gloss={words.cell(...answer.labels)}
      terms={answer.distances.map(([often, weight], at) => [words.distance(at + 1), "", times(often, weight)])}
      lines={[[words.total, "", plain(answer.value)]]}
    />
  );
}

/** The working of whatever the worker has to be asked about. */
export function Working(): JSX.Element | null {
  const about = asked.value;
  if (about?.kind === "cosine") return <Cosine question={about.question} />;
  return about?.kind === "cell" ? <Cell question={about.question} /> : null;
}

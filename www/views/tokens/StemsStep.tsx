import type { JSX } from "preact";
import type { Conjugated, Stemmer, Stems } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { CsvButton } from "../../export/CsvButton.tsx";
import { t } from "../../locales/index.ts";
import { FlagSwitch, StemmerSelect } from "../../settings/WordControls.tsx";
import { useSummary } from "../../state/summary.ts";
import { Scroller, Table } from "../../ui/Table.tsx";
import { Foot, usePage } from "./paging.tsx";
import { StepFrame, StepSettings, TrialField } from "./StepFrame.tsx";
import { trial } from "./state.ts";
import { glossOf } from "./TagsStep.tsx";

/** Stemmers and lemmas side by side; for Korean and Japanese, stems and their endings. */
export function StemsStep(): JSX.Element {
  const latest = useAnswer("stems", { range: usePage(), text: trial.value });
  const [stems, words] = [latest.answer, t.pipeline];
  const columns: Stemmer[] = stems?.language === "en" ? [...stems.stemmers, "wordnet"] : (stems?.stemmers ?? []);
  const conjugates = stems?.stemmers.length === 0;
  const side = (
    <StepSettings title={words.steps.stems}>
      {conjugates ? <FlagSwitch flag="baseForms" /> : <StemmerSelect />}
      <dl class="false-stops">
        {columns.map((stemmer) => (
          <div key={stemmer}>
            <dt>{words.stemmers[stemmer]}</dt>
            <dd>{words.stemmerGlosses[stemmer]}</dd>
          </div>
        ))}
      </dl>
    </StepSettings>
  );
  const rows = (): string[][] =>
    conjugates
      ? [
          words.conjugatedHead,
          ...stems.conjugated.map(({ word, parts, base }) => [word, parts.map(([form]) => form).join(" + "), base]),
        ]
      : [
          [words.word, ...columns.map((name) => words.stemmers[name])],
          ...(stems?.rows ?? []).map(({ word, stems, lemmas }) => [
            word,
            ...stems,
            ...lemmas.slice(0, 1).map(({ text }) => text),
          ]),
        ];
  return (
    <StepFrame latest={latest} controls={<TrialField />} side={side}>
      <Scroller name={words.steps.stems} kind="word-table" spot="stems">
        {stems && (conjugates ? <Conjugations words={stems.conjugated} /> : <StemTable {...stems} columns={columns} />)}
      </Scroller>
      <Foot>
        <CsvButton name={words.steps.stems} rows={rows} />
      </Foot>
    </StepFrame>
  );
}

function StemTable({ rows, columns }: Stems & { columns: Stemmer[] }): JSX.Element {
  const [inForce, words] = [useSummary()?.options.stemmer, t.pipeline];
  const look = (stemmer: Stemmer | undefined, same = false): string =>
    `${stemmer === inForce ? "in-force" : ""} ${same ? "same" : ""}`;
  return (
    <Table head={[words.word, ...columns.map((stemmer) => words.stemmers[stemmer])]}>
      {rows.map(({ word, stems, lemmas: [lemma, ...others] }) => (
        <tr key={word}>
          <th scope="row">{word}</th>
          {stems.map((stem, column) => (
            <td key={column} class={look(columns[column], stem === word)}>
              {stem}
            </td>
          ))}
          {columns.includes("wordnet") && (
            <td class={look("wordnet", lemma?.text === word)}>
              {lemma?.text ?? "…"}
              {lemma && others.length > 0 && (
                <small>
                  {words.lemmaAs(
                    t.tags.asA[lemma.partOfSpeech],
                    others.map(({ partOfSpeech, text }) => [t.tags.asA[partOfSpeech], text]),
                  )}
                </small>
              )}
            </td>
          )}
        </tr>
      ))}
    </Table>
  );
}

function Conjugations({ words }: { words: Conjugated[] }): JSX.Element {
  if (words.length === 0) return <p class="empty">{t.pipeline.noConjugations}</p>;
  return (
    <Table head={t.pipeline.conjugatedHead}>
      {words.map(({ word, parts, base, reshaped }, row) => (
        <tr key={row}>
          <th scope="row">{word}</th>
          <td>
            {parts.map(([form, tag], index) => [
              index > 0 && " + ",
              <span key={index} class={index === 0 ? "chip hue-0" : "chip"} title={glossOf(tag)}>
                {form}
              </span>,
            ])}
            {reshaped && <small>{t.pipeline.reshaped}</small>}
          </td>
          <td>{base}</td>
        </tr>
      ))}
    </Table>
  );
}

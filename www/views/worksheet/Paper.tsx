/** The worksheet or its key: the same exercises, with room to write or with the worked answers. */

import type { JSX } from "preact";
import type { Sheet, SheetDocument } from "wordglass";
import { unnumbered } from "../../documents/unnumbered.ts";
import { t } from "../../locales/index.ts";
import { useSummary } from "../../state/summary.ts";
import { EditExercise } from "./EditExercise.tsx";
import type { SheetProps } from "./parts.tsx";
import { RoundExercise } from "./RoundExercise.tsx";
import { CosineExercise, CountsExercise, WeightsExercise } from "./VectorExercises.tsx";

export function Paper(props: SheetProps): JSX.Element {
  const words = t.worksheet;
  const part = props.solved ? "key" : "worksheet";
  return (
    <article class={props.solved ? "paper solved" : "paper"} aria-label={words.parts[part]} data-spot={part}>
      <header>
        <h3>{words.headings[part]}</h3>
        {!props.solved && (
          <p class="signature">
            <span>{words.name}</span>
            <span>{words.date}</span>
          </p>
        )}
      </header>
      <Material sheet={props.sheet} />
      <CountsExercise {...props} />
      <WeightsExercise {...props} />
      <CosineExercise {...props} />
      <EditExercise {...props} />
      <RoundExercise {...props} />
    </article>
  );
}

/** The documents, which of their words count, and what the sheet leaves out. */
function Material({ sheet: { documents, terms, corpus, whole } }: { sheet: Sheet }): JSX.Element {
  const words = t.worksheet;
  const language = useSummary()?.language;
  const counted = [
    words.counted(terms.map(({ term }) => term)),
    ...terms.filter(({ forms }) => forms.length > 0).map(({ term, forms }) => words.forms(term, forms)),
  ];
  const notes = [
    documents.length < corpus && words.someDocuments(documents.length, corpus),
    documents.some(({ cut }) => cut) && words.cut,
    !whole && words.differs,
    words.rounding,
  ];
  return (
    <section class="exercise">
      <dl class="passages">
        {documents.map((one) => (
          <div key={one.document}>
            <dt>{words.document(one.document)}</dt>
            <dd lang={language}>
              {underlined(one)}
              {one.cut && " […]"}
            </dd>
          </div>
        ))}
      </dl>
      <p>{counted.join(" ")}</p>
      <p class="note">{notes.filter(Boolean).join(" ")}</p>
    </section>
  );
}

function underlined({ document, text, spans }: SheetDocument): (string | JSX.Element)[] {
  const stretches: (string | JSX.Element)[] = [];
  // A list's number stays where it counts as a word.
  let done = Math.min(text.length - unnumbered({ document, text }).length, spans[0]?.[0] ?? text.length);
  for (const [start, end] of spans) {
    if (end <= done) continue;
    stretches.push(text.slice(done, start), <u>{text.slice(Math.max(start, done), end)}</u>);
    done = end;
  }
  return [...stretches, text.slice(done)];
}

/** "Why doesn't my number match?" */

import { batch, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Convention, Subject } from "wordglass";
import { useAnswer } from "../engine/use-answer.ts";
import { significant } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { differencesInWords } from "../settings/describe.ts";
import { explain } from "../state/explanation.ts";
import { pickedTerm } from "../state/selection.ts";
import { change } from "../state/settings.ts";
import { Field } from "../ui/controls.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";

/** It stays open from one number to the next. */
const comparing = signal(false);

/** Takes a convention's options, and goes on explaining the same word under whatever it is then called. */
function adopt({ options, term }: Convention, subject: Subject): void {
  batch(() => {
    change({ languageTokenizer: false, languageTags: false, languageStopList: false, options });
    if (term === null || !("term" in subject)) return;
    pickedTerm.value = term;
    explain({ ...subject, term });
  });
}

interface RowProps {
  convention: Convention;
  subject: Subject;
  /** What the button says, if not simply "Use". */
  action?: string;
  children: ComponentChildren;
}

function Row({ convention, subject, action, children }: RowProps): JSX.Element {
  const { name, value, term } = convention;
  const missing = "term" in subject && term === null ? t.conventions.dropped : t.chart.undefined;
  const renamed = "term" in subject && term !== null && term !== subject.term;
  return (
    <li>
      <strong>{t.conventions.names[name]}</strong>
      <span>{value === null ? missing : significant(value, 6)}</span>
      <button
        type="button"
        class="link"
        title={action}
        aria-label={action ?? t.conventions.adoptNamed(t.conventions.names[name])}
        onClick={() => adopt(convention, subject)}
      >
        {t.conventions.adopt}
      </button>
      <small>
        {children}
        {renamed && ` (${t.conventions.calledTerm(term)})`}
      </small>
    </li>
  );
}

export function OtherConventions({ subject }: { subject: Subject }): JSX.Element {
  const { answer, problem, stale } = useAnswer("conventions", comparing.value ? subject : null);
  return (
    <details
      class="side-by-side"
      open={comparing.value}
      onToggle={(event) => {
        comparing.value = event.currentTarget.open;
      }}
    >
      <summary>{t.conventions.title}</summary>
      {problem && <ProblemMessage problem={problem} />}
      <ul class={stale ? "conventions stale" : "conventions"}>
        {answer?.conventions.map((convention) => (
          <Row key={convention.name} convention={convention} subject={subject}>
            {differencesInWords(convention.differences, convention.options).join(" · ") || t.conventions.same}
          </Row>
        ))}
      </ul>
      <p class="gloss">{t.conventions.keepsStopList}</p>
    </details>
  );
}

export function MatchMyNumber({ subject }: { subject: Subject }): JSX.Element {
  const [typed, setTyped] = useState("");
  const { answer, problem, stale } = useAnswer("matches", /[\d０-９]/.test(typed) ? { subject, typed } : null);
  const words = t.conventions;
  return (
    <div class="match" data-spot="match">
      <Field label={words.match} gloss={answer ? undefined : words.matchGloss}>
        {(ids) => (
          <input
            {...ids}
            type="text"
            inputMode="decimal"
            placeholder={words.matchPlaceholder}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
      </Field>
      {problem && <ProblemMessage problem={problem} />}
      {answer?.matches.length === 0 && <p class="gloss">{words.noMatch}</p>}
      <ol class={stale ? "conventions stale" : "conventions"}>
        {answer?.matches.map(({ convention, slip, truncated }, index) => {
          const differences = differencesInWords(convention.differences, convention.options).join(" · ");
          return (
            <Row key={index} convention={convention} subject={subject} action={slip ? words.withoutSlip : undefined}>
              {differences ? words.but(differences) : !slip && words.exactly}
              {slip && <span>{words.slips[slip]}</span>}
              {truncated && <span>{words.truncated}</span>}
            </Row>
          );
        })}
      </ol>
    </div>
  );
}

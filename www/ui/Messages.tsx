/** Notices and errors, in plain words, each with its one-click remedy if it has one. */

import type { ComponentChildren, JSX } from "preact";
import type { Notice } from "wordglass";
import type { Problem } from "../engine/protocol.ts";
import { t } from "../locales/index.ts";
import { word } from "../locales/types.ts";
import { remedyFor } from "../settings/remedies.ts";
import { useSummary } from "../state/summary.ts";

function Remedy({ of }: { of: Notice | Problem }): JSX.Element | null {
  const remedy = remedyFor(of, useSummary());
  return remedy ? (
    <button type="button" class="link" onClick={remedy.apply}>
      {t.remedies[remedy.name]}
    </button>
  ) : null;
}

export function Notices(all: { notices: Notice[] }): JSX.Element | null {
  // DictionaryStatus says this one, above the picture.
  const notices = all.notices.filter(({ code }) => code !== "provisional");
  if (notices.length === 0) return null;
  return (
    <ul class="notices">
      {notices.map((notice) => (
        <li key={word(t.notices, notice)}>
          {word(t.notices, notice)} <Remedy of={notice} />
        </li>
      ))}
    </ul>
  );
}

/** A notice in a view's own words. */
export function Note({ spot, children }: { spot?: string; children: ComponentChildren }): JSX.Element {
  return (
    <ul class="notices" data-spot={spot}>
      <li>{children}</li>
    </ul>
  );
}

export function ProblemMessage({ problem }: { problem: Problem }): JSX.Element {
  return (
    <p class={problem.code === "no-documents" ? "empty" : "problem"} role="alert">
      {word(t.problems, problem)} <Remedy of={problem} />
    </p>
  );
}

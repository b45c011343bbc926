/** A word that the documents do not have, cut by all three tokenizers. */

import type { JSX } from "preact";
import type { CutReason } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { bound } from "../../ui/bound.ts";
import { TextField } from "../../ui/controls.tsx";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { Pieces } from "./Pieces.tsx";
import { algorithm, pieces, unseen } from "./state.ts";

function inWords(reason: CutReason): string {
  const words = t.subwords.reasons;
  switch (reason.kind) {
    case "merge":
      return words.merge(reason.step + 1, reason.left, reason.right);
    case "longest":
      return words.longest(reason.rest, reason.piece);
    case "unknown":
      return words.unknown(reason.character);
    case "probable":
      return words.probable(reason.piece, significant(reason.probability));
  }
}

export function Unseen(): JSX.Element {
  const { answer, problem, stale } = useAnswer("unseenCuts", { pieces: pieces.value, text: unseen.value });
  const words = t.subwords;
  const madeUp = unseen.value.trim() === "";
  return (
    <section class="section unseen" data-spot="unseen" aria-label={words.unseen}>
      <h3>{words.unseen}</h3>
      <TextField
        label={words.word}
        gloss={words.unseenGloss}
        placeholder={madeUp && !stale ? answer?.text : undefined}
        {...bound(unseen)}
      />
      {problem && <ProblemMessage problem={problem} />}
      {answer && (madeUp || answer.seen) && <p class="gloss">{answer.seen ? words.seen : words.madeUp}</p>}
      <ul class={stale ? "stale" : undefined}>
        {answer?.cuts.map(([name, cut]) => (
          <li key={name}>
            <h4>{words.algorithms[name]}</h4>
            <Pieces pieces={cut.pieces} />
            <details open={name === algorithm.value}>
              <summary>{words.how[name]}</summary>
              <ol>
                {cut.reasons.map((reason, index) => (
                  <li key={index}>{inWords(reason)}</li>
                ))}
                {cut.reasons.length === 0 && <li>{words.reasons.none}</li>}
              </ol>
            </details>
          </li>
        ))}
      </ul>
    </section>
  );
}

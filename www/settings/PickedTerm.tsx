import type { JSX } from "preact";
import { useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { closeExplanation } from "../state/explanation.ts";
import { pickedTerm } from "../state/selection.ts";
import { stop } from "./stop-list.ts";

/** The term that is picked, in whichever view: the words behind it, and one click to drop it. */
export function PickedTerm({ term }: { term: string }): JSX.Element | null {
  const words = useAnswer("termWords", { term }).answer?.words ?? [];
  if (words.length === 0) return null;
  const drop = (): void => {
    stop(words);
    pickedTerm.value = null;
    closeExplanation();
  };
  return (
    <section class="picked-term">
      {words.length > 1 && <p class="gloss">{t.pipeline.standsFor(term, words.slice(0, 8))}</p>}
      <button type="button" class="link" onClick={drop}>
        {t.pipeline.stopTerm(term)}
      </button>
    </section>
  );
}

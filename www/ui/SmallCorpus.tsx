/** Models that learn from a corpus need more text than a class types. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openExample } from "../documents/open.ts";
import { firstExample, LABELLED, type LabelledExample } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { files, isUntouched, replaced, undo } from "../state/documents.ts";
import { route } from "../state/route.ts";
import { useSummary } from "../state/summary.ts";
import { Note } from "./Messages.tsx";

/** The views that have been entered. Going back to the first example within one is the reader's choice. */
const entered = new Set<string>();

const largestIn = (language: string): LabelledExample | undefined =>
  LABELLED.findLast((example) => example.language === language);

async function leaveFirstExample(): Promise<void> {
  const first = firstExample(t.language);
  const large = largestIn(first.language);
  if (!large || !isUntouched(first)) return;
  const before = replaced.value.length;
  await openExample(large);
  // Whatever the reader typed or opened while the example was on its way comes back.
  if (replaced.value.length > before) undo();
}

interface Props {
  tooSmall: boolean;
  /** What this view cannot show on so little text. */
  children: ComponentChildren;
}

/** Says that the corpus is too small, and offers a large one. The untouched first example gives way by itself. */
export function SmallCorpus({ tooSmall, children }: Props): JSX.Element | null {
  const large = largestIn(useSummary()?.language ?? t.language);
  useLayoutEffect(() => {
    if (!entered.has(route.value)) void leaveFirstExample();
    entered.add(route.value);
  }, []);
  if (!tooSmall) return null;
  const isOpen = large && files.value.some(({ options }) => options.name?.startsWith(t.examples[large.name]));
  return (
    <Note spot="small-corpus">
      {children}{" "}
      {large && !isOpen && (
        <button type="button" class="link" onClick={() => openExample(large)}>
          {t.languageModel.openLarge(t.examples[large.name])}
        </button>
      )}
    </Note>
  );
}

/** Documents are known by their numbers, which an edit can shift. What was picked follows its sentence. */

import { typedDocuments } from "wordglass";
import { clusterNames } from "./cluster-names.ts";
import { closeExplanation } from "./explanation.ts";
import { pickDocument, pickedDocument, pickedOther } from "./selection.ts";
import { settings } from "./settings.ts";

const documentsOf = (text: string): string[] => typedDocuments(text, settings.value.split);

/** The typed documents come after the `fromFiles` that are from files. */
export function followEdit(before: string, after: string, fromFiles: number): void {
  const [old, now] = [documentsOf(before), documentsOf(after)];
  const changed = old.filter((document, index) => document !== now[index]).length;
  // A sentence that is being reworded, or one added at the end, moves nothing.
  if (changed === 0 || (changed === 1 && old.length === now.length)) return;

  const places = new Map(now.map((document, index) => [document, fromFiles + index]));
  const follow = (picked: number | null): number | null =>
    picked === null || picked < fromFiles ? picked : (places.get(old[picked - fromFiles] ?? "") ?? null);
  const first = follow(pickedDocument.value);
  pickDocument(first, first === null ? null : follow(pickedOther.value));
  closeExplanation();
  if (fromFiles === 0 && !old.some((document) => places.has(document))) clusterNames.value = {};
}

/** All that is timed. */

import type { Case } from "./case.ts";
import { editDistances } from "./edits.ts";
import { files } from "./files.ts";
import { models } from "./models.ts";
import { text } from "./text.ts";
import { onWeights } from "./weights.ts";

export function cases(documents: string[]): Record<string, Case> {
  return Object.assign({}, ...[files, text, onWeights, editDistances, models].map((group) => group(documents)));
}

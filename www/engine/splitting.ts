/** Typed text as documents. Sentences need the whole module, and there are none until it has come. */

import type { Split } from "wordglass";
import * as starter from "wordglass";
import { whole } from "./wasm.ts";

export function typedDocuments(text: string, split: Split): string[] {
  return (split === "sentences" ? whole.value?.core.typedDocuments : starter.typedDocuments)?.(text, split) ?? [];
}

export function firstLines(text: string, split: Split): Iterable<number> {
  return (split === "sentences" ? whole.value?.core.firstLines : starter.firstLines)?.(text, split) ?? [];
}

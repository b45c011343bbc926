import { computed } from "@preact/signals";
import type { Setup } from "../engine/protocol.ts";
import { carried, dictionaries } from "./dictionaries.ts";
import { annotations, files, text } from "./documents.ts";
import { settings } from "./settings.ts";

/** All that the worker's answers depend on. It is a new object whenever any of it changes. */
export const setup = computed<Setup>(() => ({
  files: files.value,
  text: text.value,
  annotations: annotations.value,
  settings: settings.value,
  carried: carried.value,
  dictionaries: dictionaries.value,
}));

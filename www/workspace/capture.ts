/** Between the page's state and a workspace. */

import { batch, signal } from "@preact/signals";
import { type Options, workspaceVersion } from "wordglass";
import type { OpenedFile } from "../documents/opened-file.ts";
import { EXAMPLES, type Example } from "../examples/index.ts";
import { carried } from "../state/dictionaries.ts";
import { annotations, example, files, setExample, text } from "../state/documents.ts";
import { newId } from "../state/id.ts";
import { keptValues, resetKept, setKept } from "../state/kept.ts";
import { changesTo, ownChanges, settings } from "../state/settings.ts";
import type { Work } from "./container.ts";

const idOf = ({ language, name }: Example): string => `${language}/${name}`;

/** How many times stored work has been put on the page. */
export const opened = signal(0);

export function capture(): Work {
  return {
    workspace: {
      wordglass: workspaceVersion(),
      text: text.value,
      annotations: annotations.value,
      files: files.value.map(({ options, bytes }) => ({ options, size: bytes.size })),
      settings: settings.value,
      example: example.value && idOf(example.value),
      morphemes: carried.value,
      views: keptValues(),
    },
    contents: files.value.map(({ bytes }) => bytes),
  };
}

/** For others to open: the options that are `inForce` take the place of every rule that chose them. */
export function resolved({ workspace, contents }: Work, inForce: Required<Options>): Work {
  const settings = {
    ...workspace.settings,
    options: inForce,
    languageTokenizer: false,
    languageTags: false,
    languageStopList: false,
  };
  const { languageTokenizer, languageTags, languageStopList } = workspace.settings;
  const rulesBefore = workspace.views.rulesBefore ?? { languageTokenizer, languageTags, languageStopList };
  return { workspace: { ...workspace, settings, example: null, views: { ...workspace.views, rulesBefore } }, contents };
}

export function apply({ workspace, contents }: Work): void {
  batch(() => {
    text.value = workspace.text;
    annotations.value = workspace.annotations;
    const given = workspace.files.map(({ options }, index) => ({
      id: newId(),
      options,
      bytes: contents[index] ?? new Blob(),
    }));
    // Files that the worker has already read keep their ids, and are not read again.
    const same = ({ options, bytes }: OpenedFile, index: number): boolean =>
      bytes === given[index]?.bytes && JSON.stringify(options) === JSON.stringify(given[index].options);
    if (given.length !== files.value.length || !files.value.every(same)) files.value = given;
    setExample(EXAMPLES.find((known) => idOf(known) === workspace.example) ?? null);
    ownChanges.value = changesTo(workspace.settings);
    carried.value = workspace.morphemes;
    resetKept();
    opened.value += 1;
  });
  // Other files close any explanation, so what the views show is set once that has happened.
  batch(() => setKept(workspace.views));
}

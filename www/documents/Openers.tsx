/** The ways to put other documents on the page. */

import type { JSX } from "preact";
import { EXAMPLES, LABELLED } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { loadExample } from "../state/documents.ts";
import { openFolder } from "./folders.ts";
import { openExample, openFiles } from "./open.ts";

const ACCEPTED = ".txt,.text,.md,.csv,.tsv,.xlsx,.json,.jsonl,.ndjson,.gz,.wordglass";

export function Openers(): JSX.Element {
  return (
    <div class="openers">
      <ExamplePicker />
      <OpenButton />
      <OpenButton folder />
    </div>
  );
}

function ExamplePicker(): JSX.Element {
  const all = [...EXAMPLES, ...LABELLED];
  const onChange = (menu: HTMLSelectElement): void => {
    const example = all[Number(menu.value)];
    menu.value = "";
    if (example && "lines" in example) loadExample(example);
    else if (example) void openExample(example);
  };
  return (
    <select
      class="examples"
      aria-label={t.documents.examples}
      value=""
      onChange={(event) => onChange(event.currentTarget)}
    >
      <option value="" disabled hidden>
        {t.documents.examples}
      </option>
      {Object.entries(t.languages).map(([code, language]) => (
        <optgroup key={code} label={language}>
          {all.map(
            (example, index) =>
              example.language === code && (
                <option key={index} value={index}>
                  {t.examples[example.name]}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </select>
  );
}

function OpenButton({ folder = false }: { folder?: boolean }): JSX.Element {
  const onChange = (input: HTMLInputElement): void => {
    const chosen = [...(input.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (chosen.length > 0) void (folder ? openFolder : openFiles)(chosen);
  };
  return (
    <label class="button">
      {folder ? t.documents.folder : t.documents.open}
      <input
        type="file"
        multiple
        {...(folder ? { webkitdirectory: true } : { accept: ACCEPTED })}
        aria-label={folder ? t.documents.openFolder : t.documents.openFile}
        onChange={(event) => onChange(event.currentTarget)}
      />
    </label>
  );
}

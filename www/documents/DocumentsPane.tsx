import type { JSX } from "preact";
import { EXAMPLES, LABELLED } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { StopListSwitch } from "../settings/WordControls.tsx";
import { files, loadExample, replaced, undo } from "../state/documents.ts";
import { change, settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { Select } from "../ui/controls.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { Credits } from "./Credits.tsx";
import { Editor } from "./Editor.tsx";
import { FileList } from "./FileList.tsx";
import { fileProblem, openExample, openFiles, previewed } from "./open.ts";
import { PreviewDialog } from "./PreviewDialog.tsx";

/** The corpus, which is in sight in every view. */
export function DocumentsPane(): JSX.Element {
  const summary = useSummary();
  return (
    <aside class="documents">
      <div class="documents-head">
        <h2>{t.documents.title}</h2>
        <ExamplePicker />
        <OpenButton />
        <OpenButton folder />
      </div>
      {fileProblem.value && (
        <div class="file-problem">
          <ProblemMessage problem={fileProblem.value} />
          <IconButton
            icon="close"
            label={t.documents.dismiss}
            onClick={() => {
              fileProblem.value = null;
            }}
          />
        </div>
      )}
      {replaced.value.length > 0 && (
        <button type="button" class="link" onClick={undo}>
          {t.documents.undo}
        </button>
      )}
      {files.value.length > 0 && <FileList />}
      {previewed.value && <PreviewDialog files={previewed.value} />}
      <Editor />
      <div class="documents-foot">
        <p role="status">{summary && t.documents.status(summary.documents, summary.terms)}</p>
        <Select
          label={t.documents.split}
          choices={t.documents.splits}
          value={settings.value.split}
          onChange={(split) => change({ split })}
        />
      </div>
      {summary?.bag ? <p class="gloss">{t.documents.bag}</p> : <StopListSwitch />}

      <div class="privacy">
        {t.documents.privacy} <Credits />
      </div>
    </aside>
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
    const chosen = [...(input.files ?? [])].filter(
      ({ webkitRelativePath: path }) => !/\/(\.|~\$|desktop\.ini$)/.test(path),
    );
    if (folder)
      chosen.sort((a, b) => a.webkitRelativePath.localeCompare(b.webkitRelativePath, "en", { numeric: true }));
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (chosen.length > 0) void openFiles(chosen);
  };
  return (
    <label class="button">
      {folder ? t.documents.folder : t.documents.open}
      <input
        type="file"
        multiple
        accept=".txt,.text,.md,.csv,.tsv,.xlsx,.json,.jsonl,.ndjson,.gz"
        {...(folder && { webkitdirectory: true })}
        aria-label={folder ? t.documents.openFolder : t.documents.openFile}
        onChange={(event) => onChange(event.currentTarget)}
      />
    </label>
  );
}

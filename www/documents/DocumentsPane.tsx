import type { JSX } from "preact";
import { EXAMPLES, LABELLED } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { StopListSwitch } from "../settings/WordControls.tsx";
import { files, loadExample, replaced, text, undo } from "../state/documents.ts";
import { change, ownChanges, settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { Select } from "../ui/controls.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { Credits } from "./Credits.tsx";
import { Editor } from "./Editor.tsx";
import { FileList } from "./FileList.tsx";
import { openFolder } from "./folders.ts";
import { GuessesButton } from "./GuessesButton.tsx";
import { Labels } from "./Labels.tsx";
import { boxed, fileProblem, openExample, openFiles, previewed } from "./open.ts";
import { PreviewDialog } from "./PreviewDialog.tsx";

const ACCEPTED = ".txt,.text,.md,.csv,.tsv,.xlsx,.json,.jsonl,.ndjson,.gz,.wordglass";

/** The corpus, which is in sight in every view. */
export function DocumentsPane(): JSX.Element {
  const summary = useSummary();
  return (
    <aside class="documents">
      <div class="documents-head">
        <h2>{t.documents.title}</h2>
        <div class="openers">
          <ExamplePicker />
          <OpenButton />
          <OpenButton folder />
        </div>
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
      {previewed.value && <PreviewDialog {...previewed.value} />}
      <Editor />
      <div class="editor-links">
        {text.value.trim() !== "" && <Labels />}
        <BoxedGuesses />
      </div>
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

/** A file in the text box can be read again in another way, until it is edited. */
function BoxedGuesses(): JSX.Element | null {
  const file = boxed.value;
  if (file?.text !== text.value || files.value.length > 0) return null;
  return <GuessesButton guesses={file.guesses} opening={() => ({ ...file.opening, changes: ownChanges.value })} />;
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

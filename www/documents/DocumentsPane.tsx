import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import { StopListSwitch } from "../settings/WordControls.tsx";
import { files, replaced, text, undo } from "../state/documents.ts";
import { change, ownChanges, settings } from "../state/settings.ts";
import { useSummary } from "../state/summary.ts";
import { Select } from "../ui/controls.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { Credits } from "./Credits.tsx";
import { Editor } from "./Editor.tsx";
import { FileList } from "./FileList.tsx";
import { GuessesButton } from "./GuessesButton.tsx";
import { Labels } from "./Labels.tsx";
import { Openers } from "./Openers.tsx";
import { boxed, fileProblem, previewed } from "./open.ts";
import { PreviewDialog } from "./PreviewDialog.tsx";

/** The corpus, which is in sight in every view. */
export function DocumentsPane(): JSX.Element {
  const summary = useSummary();
  // Only a phone folds it, where the whole of it would push the results off the screen.
  const [unfolded, setUnfolded] = useState(false);
  return (
    <aside class={unfolded ? "documents" : "documents folded"}>
      <div class="documents-head">
        <h2>{t.documents.title}</h2>
        <Openers />
        <IconButton icon="down" label={t.documents.unfold} pressed={unfolded} onClick={() => setUnfolded(!unfolded)} />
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

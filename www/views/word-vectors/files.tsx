/** The controls that open and save files of vectors. */

import type { JSX } from "preact";
import { limit, type VectorSource } from "wordglass";
import { t } from "../../locales/index.ts";
import { wordKind } from "../../locales/types.ts";
import { NumberField } from "../../ui/controls.tsx";
import { Section } from "../../ui/Section.tsx";
import { closeVectors, opened, openVectors, refused, saveVectors } from "./pretrained.ts";
import { fileWords } from "./state.ts";

export function SaveVectors({ source }: { source: VectorSource }): JSX.Element {
  return (
    <p class="toolbar" data-spot="vector-save">
      {(["word2vec", "glove"] as const).map((format) => (
        <button key={format} type="button" class="link" onClick={() => saveVectors(source, format)}>
          {t.wordVectors.save[format]}
        </button>
      ))}
    </p>
  );
}

/** Opens pretrained vectors, and says which are in use. */
export function VectorFilePanel(): JSX.Element {
  const [words, file, refusal] = [t.wordVectors.file, opened.value, refused.value];
  const setMost = (most: number): void => {
    fileWords.value = most;
    if (file) void openVectors(file.file);
  };
  return (
    <Section title={words.title} kind="vector-file" spot="vector-file">
      <p class="gloss">{file ? words.using(file.file.name, file.words, file.dimensions ?? 0) : words.gloss}</p>
      {!!file?.repeated && <p class="gloss">{words.repeated(file.repeated)}</p>}
      {!!file?.damaged && <p class="gloss">{words.damaged(file.damaged)}</p>}
      {refusal && (
        <p class="problem" role="alert">
          {words.refused(refusal.name, refusal.fault ? wordKind(words.faults, refusal.fault) : words.brokeOff)}
        </p>
      )}
      <div class="toolbar">
        <label class="button">
          {words.open}
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              if (input.files?.[0]) void openVectors(input.files[0]);
              input.value = "";
            }}
          />
        </label>
        <NumberField label={words.most} value={fileWords.value} least={1} most={limit("terms")} onChange={setMost} />
        {file && (
          <button type="button" class="link" onClick={closeVectors}>
            {words.close}
          </button>
        )}
      </div>
    </Section>
  );
}

import type { JSX } from "preact";
import type { Excerpt } from "wordglass";
import { unnumbered } from "../documents/unnumbered.ts";
import { pickedDocument, toggleDocument } from "../state/selection.ts";

/** A document's number and first words. Clicking picks it in every view. */
export function DocumentButton({ excerpt }: { excerpt: Excerpt }): JSX.Element {
  const { document, text, name } = excerpt;
  return (
    <button
      type="button"
      class="document"
      title={text}
      aria-pressed={pickedDocument.value === document}
      onClick={() => toggleDocument(document)}
    >
      <span class="number">{document + 1}</span>
      <span class="words">
        {name && <b>{name} </b>}
        {unnumbered(excerpt)}
      </span>
    </button>
  );
}

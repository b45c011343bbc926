import type { JSX } from "preact";
import type { Guesses } from "wordglass";
import { t } from "../locales/index.ts";
import { type Opening, previewed } from "./open.ts";

/** How a file was read, in a line. It opens the preview. */
export function GuessesButton({ guesses, opening }: { guesses: Guesses; opening: () => Opening }): JSX.Element {
  return (
    <button
      type="button"
      class="link guesses"
      aria-haspopup="dialog"
      onClick={() => {
        previewed.value = { opening: opening(), first: 0 };
      }}
    >
      {t.documents.preview.guesses(guesses)}
    </button>
  );
}

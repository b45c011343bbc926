/** The controls for what is taken out of a text, or spelt anew, before it is cut. */
import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { changeOptions, settings } from "../state/settings.ts";
import { Field, TextField, useDraft } from "../ui/controls.tsx";

export function StripPatternField(): JSX.Element {
  return (
    <TextField
      code
      label={t.settings.stripPattern}
      gloss={t.settings.stripPatternGloss}
      value={settings.value.options.stripPattern ?? ""}
      onChange={(pattern) => changeOptions({ stripPattern: pattern || null })}
    />
  );
}

const parse = (typed: string): string[][] =>
  typed
    .split("\n")
    .map((line) => line.split(/[=＝]/).flatMap((spelling) => spelling.trim() || []))
    .filter((group) => group.length > 1);

const write = (groups: string[][]): string => groups.map((group) => group.join(" = ")).join("\n");

export function EquivalentsField(): JSX.Element {
  const [draft, setDraft] = useDraft(write(settings.value.options.equivalents), (typed) => write(parse(typed)));
  const onInput = (typed: string): void => {
    setDraft(typed);
    changeOptions({ equivalents: parse(typed) });
  };
  return (
    <Field label={t.settings.equivalents} gloss={t.settings.equivalentsGloss}>
      {(ids) => (
        <textarea
          {...ids}
          rows={2}
          value={draft}
          placeholder="US = USA"
          spellcheck={false}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

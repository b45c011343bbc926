import type { JSX } from "preact";
import type { Subject } from "wordglass";
import { plain } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { explain, follow, isCovered, reveal } from "../state/explanation.ts";
import { type Asking, NumberButton } from "./NumberButton.tsx";

/** A number as `format` writes it, or the word for one that is undefined. */
export function written(value: number | null, format: (value: number) => string): string {
  return value === null ? t.chart.undefined : format(value);
}

/** `within` an explanation, a click uncovers a number and the next leads on along the trail. */
export function askingFor(subject: Subject, within = false): Asking {
  const covered = isCovered(subject);
  return { covered, kind: subject.kind, onAsk: () => (within ? (covered ? reveal : follow) : explain)(subject) };
}

interface Props {
  subject: Subject;
  /** Null where it is undefined. */
  value: number | null;
  /** How it is written, if not in the usual way. */
  format?: (value: number) => string;
  within?: boolean;
  title?: string;
}

/** A number that explains itself when clicked. While the answers are hidden it is covered. */
export function Value({ subject, value, format = plain, within, title }: Props): JSX.Element {
  return (
    <NumberButton {...askingFor(subject, within)} title={title}>
      {written(value, format)}
    </NumberButton>
  );
}

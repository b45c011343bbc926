import type { JSX } from "preact";
import type { TopicNumber } from "wordglass";
import { NumberButton } from "../../explain/NumberButton.tsx";
import { written } from "../../explain/Value.tsx";
import { significant } from "../../locales/format.ts";
import { asking } from "./state.ts";

interface Props {
  /** Null for a number that needs no explaining. */
  number: TopicNumber | null;
  /** Null where it is undefined. */
  value: number | null;
  /** How it is written, if not in the usual way. */
  format?: (value: number) => string;
  /** Whether it stands within an explanation, and so leads on along the trail. */
  within?: boolean;
}

/** A number of this view that explains itself when clicked. While the answers are hidden it is covered. */
export function TopicValue({ number, value, format = significant, within = false }: Props): JSX.Element {
  const shown = written(value, format);
  return number ? <NumberButton {...asking(number, within)}>{shown}</NumberButton> : <span>{shown}</span>;
}

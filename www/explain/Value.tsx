import type { JSX } from "preact";
import type { Subject } from "wordglass";
import { plain } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { explain, follow, isCovered, reveal } from "../state/explanation.ts";
import { NumberButton } from "./Equation.tsx";

interface Props {
  subject: Subject;
  /** Null where it is undefined. */
  value: number | null;
  /** The number as it should be written, if not in the usual way. */
  shown?: string;
  /** Whether it stands within an explanation, and so leads on along the trail. */
  within?: boolean;
  title?: string;
}

/** A number that explains itself when clicked. While the answers are hidden it is covered. */
export function Value({ subject, value, shown, within = false, title }: Props): JSX.Element {
  if (isCovered(subject)) {
    return (
      <NumberButton
        class="value covered"
        label={t.explain.covered}
        onClick={() => (within ? reveal : explain)(subject)}
      >
        ?
      </NumberButton>
    );
  }
  return (
    <NumberButton class="value" kind={subject.kind} title={title} onClick={() => (within ? follow : explain)(subject)}>
      {value === null ? t.chart.undefined : (shown ?? plain(value))}
    </NumberButton>
  );
}

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../locales/index.ts";
import { InEquation } from "./Equation.tsx";

/** How a number answers "why?". Each view that has workings of its own makes these in its own way. */
export interface Asking {
  /** Whether it is kept from view, for the class to predict. */
  covered: boolean;
  onAsk: () => void;
  /** Whether its working is the one that is open. */
  pressed?: boolean;
  /** Its name for a screen reader, if that is not just what it shows. */
  label?: string;
  /** What it is, beside its digits. */
  title?: string;
  /** The kind of subject that it is, if it is one of the core's. */
  kind?: string;
}

/** A number to click, which may stand in an equation. */
export function NumberButton({
  covered,
  onAsk,
  pressed,
  children,
  ...names
}: Asking & { children: string }): JSX.Element {
  const [shown, label, title] = covered
    ? ["?", names.label ?? t.explain.covered]
    : [children, names.label, names.title];
  const shared = { class: covered ? "value covered" : "value", title, "data-kind": names.kind, onClick: onAsk };
  return useContext(InEquation) ? (
    <span {...shared} data-name={label ?? [title, shown].filter(Boolean).join(": ")}>
      {shown}
    </span>
  ) : (
    <button type="button" {...shared} aria-label={label} aria-pressed={pressed}>
      {shown}
    </button>
  );
}

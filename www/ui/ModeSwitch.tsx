import { batch, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { closeExplanation } from "../state/explanation.ts";
import { Segmented } from "./controls.tsx";

/** Each mode has a frame of its own, so the switch is made anew and must take the focus back. */
let justSwitched = false;

/** What a view is handed by the view around it: the switch between its modes. */
export interface ModeProps {
  modes: JSX.Element;
}

/** Switches between the ways that one view has of showing its subject. */
export function ModeSwitch<Mode extends string>({
  mode,
  choices,
  notes,
}: {
  mode: Signal<Mode>;
  choices: Record<Mode, string>;
  /** A few words under each. */
  notes?: Record<Mode, string>;
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (justSwitched) holder.current?.querySelector<HTMLElement>(":checked")?.focus();
    justSwitched = false;
  });
  const onChange = (next: Mode): void =>
    batch(() => {
      justSwitched = true;
      closeExplanation();
      mode.value = next;
    });
  return (
    <div ref={holder}>
      <Segmented label={t.app.mode} choices={choices} notes={notes} value={mode.value} onChange={onChange} />
    </div>
  );
}

import { batch, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales/index.ts";
import { closeExplanation } from "../state/explanation.ts";
import { Segmented } from "./controls.tsx";
import { useCentred } from "./use-centred.ts";

/** Each mode has a frame of its own, so the switch is made anew and must take the focus back. */
let justSwitched = false;

/** What a view is handed by the view around it: the switch between its modes. */
export interface ModeProps {
  modes: JSX.Element;
}

interface Props<Mode extends string> {
  mode: Signal<Mode>;
  choices: Record<Mode, string>;
  /** A few words under each. */
  notes?: Record<Mode, string>;
  /** How it looks, if not as tabs. */
  kind?: string;
  spot?: string;
}

/** Switches between the ways that one view has of showing its subject. */
export function ModeSwitch<Mode extends string>({ mode, kind = "tabs", spot, ...named }: Props<Mode>): JSX.Element {
  const strip = useCentred("label:has(:checked)", mode.value);
  useLayoutEffect(() => {
    if (justSwitched) strip.current?.querySelector<HTMLElement>(":checked")?.focus();
    justSwitched = false;
  });
  const onChange = (next: Mode): void =>
    batch(() => {
      justSwitched = true;
      closeExplanation();
      mode.value = next;
    });
  return (
    <div ref={strip} class={`strip ${kind}`} data-spot={spot}>
      <Segmented {...named} label={t.app.mode} value={mode.value} onChange={onChange} />
    </div>
  );
}

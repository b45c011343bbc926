/** Numbers that open their working in the side panel, and that stay covered while the answers are hidden. */

import { effect, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type Asking, NumberButton } from "../../explain/NumberButton.tsx";
import { WhyPanel } from "../../explain/WhyPanel.tsx";
import { t } from "../../locales/index.ts";
import { covers, hidden } from "../../state/explanation.ts";
import { route } from "../../state/route.ts";
import { setup } from "../../state/setup.ts";
import { mode } from "./state.ts";

/** A number, by its place in the answer. So its working follows the answer as that changes. */
export interface Asked {
  kind: "factor" | "product" | "next" | "perplexity" | "draw" | "cell" | "candidate";
  index: number;
  part?: number | string;
}

export const asked = signal<Asked | null>(null);

/** A number is known by its digits too, so one that has changed since it was revealed is covered again. */
const { reveal, coverAgain, ...numbers } = covers<Asked & { shown: string }>();

export const isCovered = (about: Asked, shown: string): boolean => numbers.isCovered({ ...about, shown });

function close(): void {
  asked.value = null;
}

effect(() => {
  void [hidden.value, route.value, setup.value, mode.value];
  close();
  coverAgain();
});

export function asking(about: Asked, name: string, shown: string): Asking {
  const [covered, now] = [isCovered(about, shown), asked.value];
  return {
    covered,
    label: t.languageModel.numberOf(name, covered ? t.explain.covered : shown),
    pressed: now?.kind === about.kind && now.index === about.index && now.part === about.part,
    onAsk(): void {
      reveal({ ...about, shown });
      asked.value = about;
    },
  };
}

export function Askable({ about, name, children }: { about: Asked; name: string; children: string }): JSX.Element {
  return <NumberButton {...asking(about, name, children)}>{children}</NumberButton>;
}

export function Why(props: { value: string; subject: string; children: ComponentChildren }): JSX.Element {
  return <WhyPanel {...props} about={asked.value} onClose={close} />;
}

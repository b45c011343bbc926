/** Numbers that open their working in the side panel, and that stay covered while the answers are hidden. */

import { effect, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { NumberButton } from "../../explain/Equation.tsx";
import { WhyPanel } from "../../explain/WhyPanel.tsx";
import { t } from "../../locales/index.ts";
import { hidden } from "../../state/explanation.ts";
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
const revealed = signal<ReadonlySet<string>>(new Set());

const keyOf = ({ kind, index, part }: Asked, shown = ""): string => [kind, index, part, shown].join(" ");

/** A number that has changed since it was revealed is covered again. */
export const isCovered = (about: Asked, shown: string): boolean =>
  hidden.value && !revealed.value.has(keyOf(about, shown));

export function ask(about: Asked, shown = ""): void {
  revealed.value = new Set([...revealed.value, keyOf(about, shown)]);
  asked.value = about;
}

effect(() => {
  void [hidden.value, route.value, setup.value, mode.value];
  asked.value = null;
  revealed.value = new Set();
});

export function Askable({ about, name, shown }: { about: Asked; name: string; shown: string }): JSX.Element {
  const covered = isCovered(about, shown);
  return (
    <NumberButton
      class={covered ? "value covered" : "value"}
      label={t.languageModel.numberOf(name, covered ? t.explain.covered : shown)}
      pressed={asked.value !== null && keyOf(asked.value) === keyOf(about)}
      onClick={() => ask(about, shown)}
    >
      {covered ? "?" : shown}
    </NumberButton>
  );
}

interface WhyProps {
  value: string;
  subject: string;
  children: ComponentChildren;
}

export function Why({ value, subject, children }: WhyProps): JSX.Element {
  const close = (): void => {
    asked.value = null;
  };
  return (
    <WhyPanel title={t.languageModel.why(value)} about={asked.value} onClose={close}>
      <p class="subject">{subject}</p>
      {children}
    </WhyPanel>
  );
}

export type Line = [name: string, value: ComponentChildren];

/** Named numbers, and under a rule what they come to. */
export function Lines({ lines, result }: { lines: Line[]; result?: Line }): JSX.Element {
  return (
    <table class="terms">
      <tbody>
        {[...lines, ...(result ? [result] : [])].map((line, index) => (
          <tr key={index} class={line === result ? "chosen" : undefined}>
            <th scope="row">{line[0]}</th>
            <td>{line[1]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Probabilities run from 1 down to far below what decimals can show. */

import type { Scientific } from "wordglass";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const raised = (power: number): string =>
  String(power)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));

/** Three significant digits, with a power of ten once there would be too many zeros. */
export function brief(value: number | Scientific): string {
  const { digits, power } = typeof value === "number" ? { digits: value, power: 0 } : value;
  if (digits === 0) return "0";
  const [rounded, shift] = digits.toExponential(2).split("e");
  const total = power + Number(shift);
  return total >= -4 && total < 3 ? String(Number(`${rounded}e${total}`)) : `${rounded}\u00a0×\u00a010${raised(total)}`;
}

export const perplexityText = (value: number, digits = value < 10 ? 2 : 1): string =>
  Number.isFinite(value) ? decimal(value, digits) : t.languageModel.infinite;

/** A context and a word, as in P(sun | the). */
export const given = (word: string, context: string[]): string =>
  context.length > 0 ? `P(${word} | ${context.join(" ")})` : `P(${word})`;

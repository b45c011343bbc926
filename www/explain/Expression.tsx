/** A formula from the core, set in MathML: either in symbols, or with its numbers as links. */

import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Formula, Subject } from "wordglass";
import { significant } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { isCovered } from "../state/explanation.ts";
import { NamingContext, nameOf } from "./naming.ts";
import { Value } from "./Value.tsx";

const SIGNS = { add: "+", subtract: "−", multiply: "×" };

interface Props {
  formula: Formula;
  symbols: boolean;
  /** Whether symbols say which document they are of, as they must when there are two. */
  subscripts?: boolean;
}

/** Whether its terms are set out in a list below the formula. */
export function isListed({ operation: { kind } }: Formula): boolean {
  return kind === "sum" || kind === "least" || kind === "greatest";
}

/** The formula and all its parts, outermost first. */
export function parts(formula: Formula): Formula[] {
  return [formula, ...formula.operands.flatMap(parts)];
}

export function subjectsIn(formula: Formula): Subject[] {
  return parts(formula).flatMap(({ operation }) => (operation.kind === "quantity" ? [operation.subject] : []));
}

/** A value on the way to the result. It would give away any covered number that it comes from. */
export function interim(formula: Formula): string {
  return subjectsIn(formula).some(isCovered) ? "?" : significant(formula.value);
}

function symbolOf(subject: Subject): string {
  if (subject.kind === "score") return t.explain.scores[subject.score].symbol;
  return subject.kind === "mean-distance" && subject.own ? t.explain.ownCluster : t.explain.symbols[subject.kind];
}

const bracketed = (inside: ComponentChildren): JSX.Element => (
  <mrow>
    <mo>(</mo>
    {inside}
    <mo>)</mo>
  </mrow>
);

export function Expression({ formula, ...style }: Props): JSX.Element {
  const naming = useContext(NamingContext);
  const { operation, operands, value } = formula;
  const part = (index: number): ComponentChildren =>
    operands[index] && <Expression formula={operands[index]} {...style} />;
  /** A part that needs brackets if it is a sum or a difference, or reads as one. */
  const factor = (index: number): ComponentChildren => {
    const operand = operands[index];
    const kind = operand?.operation.kind;
    const negative = !style.symbols && (operand?.value ?? 0) < 0;
    return kind === "add" || kind === "subtract" || negative ? bracketed(part(index)) : part(index);
  };

  if (isListed(formula)) {
    const name =
      operation.kind === "sum" ? (
        <mo largeop={false}>∑</mo>
      ) : (
        <mi class="operator">{operation.kind === "least" ? t.explain.least : t.explain.greatest}</mi>
      );
    if (style.symbols && operands.length > 0)
      return (
        <mrow>
          {name}
          {operation.kind !== "least" && part(0)}
        </mrow>
      );
    return operands.length === 1 ? <mrow>{part(0)}</mrow> : <mn>{interim(formula)}</mn>;
  }
  switch (operation.kind) {
    case "quantity": {
      const { subject } = operation;
      if (!style.symbols)
        return (
          <mtext>
            <Value within subject={subject} value={value} format={significant} title={nameOf(subject, naming)} />
          </mtext>
        );
      const subscript = style.subscripts && "document" in subject && <sub>{naming.short(subject.document)}</sub>;
      return (
        <mtext>
          <span>
            {symbolOf(subject)}
            {subscript}
          </span>
        </mtext>
      );
    }
    case "add":
      return (
        <mrow>
          {part(0)}
          <mo>{SIGNS.add}</mo>
          {part(1)}
        </mrow>
      );
    case "subtract":
      return (
        <mrow>
          {part(0)}
          <mo>{SIGNS.subtract}</mo>
          {factor(1)}
        </mrow>
      );
    case "multiply":
      return (
        <mrow>
          {factor(0)}
          <mo>{SIGNS.multiply}</mo>
          {factor(1)}
        </mrow>
      );
    case "divide":
      return (
        <mfrac>
          {part(0)}
          {part(1)}
        </mfrac>
      );
    case "log":
      return (
        <mrow>
          {operation.base === "e" ? (
            <mi>ln</mi>
          ) : (
            <mtext>
              <span>
                log<sub>{operation.base}</sub>
              </span>
            </mtext>
          )}
          {bracketed(part(0))}
        </mrow>
      );
    case "root":
      return (
        <mrow>
          <mo class="radical">√</mo>
          <mrow class="radicand">{part(0)}</mrow>
        </mrow>
      );
    case "square":
      return (
        <msup>
          {style.symbols ? bracketed(part(0)) : factor(0)}
          <mn>2</mn>
        </msup>
      );
    case "absolute":
      return (
        <mrow>
          <mo>|</mo>
          {part(0)}
          <mo>|</mo>
        </mrow>
      );
    case "greater":
      return (
        <mrow>
          <mi>{t.explain.greatest}</mi>
          {bracketed(
            <>
              {part(0)}
              <mo>,</mo>
              {part(1)}
            </>,
          )}
        </mrow>
      );
    case "edit":
      return <mrow>{part(0)}</mrow>;
    default:
      return <mn>{significant(value)}</mn>;
  }
}

/**
 * A formula whose numbers can be followed.
 *
 * A screen reader takes a formula as one thing, and would pass over any button in it. So there the
 * numbers answer only to the pointer, and each has a button after the formula. Those are unseen, and
 * the one that has the focus shows it on its number.
 */
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export const InEquation = createContext(false);

export function Equation({ large = false, children }: { large?: boolean; children: ComponentChildren }): JSX.Element {
  const formula = useRef<MathMLElement>(null);
  const [names, setNames] = useState<string[]>([]);
  const numbers = (): HTMLElement[] => [...(formula.current?.querySelectorAll<HTMLElement>("[data-name]") ?? [])];
  useLayoutEffect(() => {
    const now = numbers().map(({ dataset }) => dataset.name ?? "");
    if (now.join("\n") !== names.join("\n")) setNames(now);
  });
  const light = (index: number, on: boolean): void => void numbers()[index]?.classList.toggle("focused", on);
  return (
    <>
      <math ref={formula} displaystyle={large}>
        <InEquation.Provider value>{children}</InEquation.Provider>
      </math>
      {names.map((name, index) => (
        <button
          key={index}
          type="button"
          class="unseen-button"
          onFocus={() => light(index, true)}
          onBlur={() => light(index, false)}
          onClick={() => numbers()[index]?.click()}
        >
          {name}
        </button>
      ))}
    </>
  );
}

/** The last step of a working: what it comes to. */
export function Equals({ children }: { children: string }): JSX.Element {
  return (
    <Equation large>
      <mo>=</mo>
      <mn class="result">{children}</mn>
    </Equation>
  );
}

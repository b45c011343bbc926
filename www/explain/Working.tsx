/** The working of one number: its formula in symbols, then in numbers, then any long sum term by term. */

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Explanation, Formula } from "wordglass";
import { significant } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { clusterName } from "../state/cluster-names.ts";
import { Table } from "../ui/Table.tsx";
import { Equals, Equation } from "./Equation.tsx";
import { Expression, interim, isListed, parts, subjectsIn } from "./Expression.tsx";
import { type Naming, NamingContext } from "./naming.ts";

export function Working({ explanation, onMore }: { explanation: Explanation; onMore: () => void }): JSX.Element | null {
  const { subject, formula, value } = explanation;
  if (formula.operation.kind === "constant") return null;
  const list = parts(formula).find(isListed);
  const subscripts = "a" in subject;
  return (
    <>
      <div class="working">
        {formula.operation.kind !== "least" && (
          <div>
            <Equation large>
              <Expression formula={formula} symbols subscripts={subscripts} />
            </Equation>
          </div>
        )}
        {list !== formula && (
          <Equation large>
            <mo>=</mo>
            <Expression formula={formula} symbols={false} />
          </Equation>
        )}
        {value !== null && formula.operation.kind !== "least" && <Equals>{significant(value, 6)}</Equals>}
      </div>
      {list && <TermList list={list} onMore={onMore} />}
    </>
  );
}

/** What tells one term of a list from the others. */
function labelOf(term: Formula, all: Formula[], naming: Naming): string {
  if (term.operation.kind === "edit") return t.explain.ways[term.operation.edit];
  const [subject] = subjectsIn(term);
  const firsts = all.flatMap((other) => subjectsIn(other).slice(0, 1));
  if (!subject) return "";
  if (subject.kind === "distance") return naming.long(subject.b);
  if (subject.kind === "gap") return t.explain.gap(subject.from, subject.to);
  if (
    "document" in subject &&
    (subject.kind === "to-centroid" ||
      subject.kind === "silhouette" ||
      firsts.some((other) => "document" in other && other.document !== subject.document))
  ) {
    return naming.long(subject.document);
  }
  if ("term" in subject) return subject.term;
  if ("axis" in subject) return t.explain.axis(subject.axis);
  return "cluster" in subject ? clusterName(subject.cluster) : "";
}

function TermList({ list, onMore }: { list: Formula; onMore?: () => void }): JSX.Element {
  const naming = useContext(NamingContext);
  if (list.operands.length === 0) return <p class="gloss">{t.explain.nothingToAdd}</p>;
  const row = (term: Formula, index: number): JSX.Element => {
    const { operation } = term;
    const chosen = list.operation.kind === "least" && term.value === list.value && interim(list) !== "?";
    return (
      <tr key={index} class={chosen ? "chosen" : undefined}>
        <th scope="row">
          {operation.kind === "rest" ? (
            <button type="button" class="link" onClick={onMore}>
              {t.explain.rest(operation.count)}
            </button>
          ) : (
            labelOf(term, list.operands.slice(0, 2), naming)
          )}
        </th>
        <td>
          {term.operands.length > 0 && (
            <Equation>
              <Expression formula={term} symbols={false} />
              <mo>=</mo>
            </Equation>
          )}
        </td>
        <td>
          {operation.kind === "quantity" ? (
            <Equation>
              <Expression formula={term} symbols={false} />
            </Equation>
          ) : (
            interim(term)
          )}
        </td>
      </tr>
    );
  };
  return <Table kind="terms">{list.operands.map(row)}</Table>;
}

import type { JSX } from "preact";
import type { Encoded } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { CsvButton } from "../../export/CsvButton.tsx";
import { t } from "../../locales/index.ts";
import { pickedDocument } from "../../state/selection.ts";
import { bound, setter } from "../../ui/bound.ts";
import { NumberField } from "../../ui/controls.tsx";
import { Section } from "../../ui/Section.tsx";
import { Scroller, Table, TableRow } from "../../ui/Table.tsx";
import { Foot, Row, Rows, usePage } from "./paging.tsx";
import { StepFrame } from "./StepFrame.tsx";
import { cap } from "./state.ts";

/** The documents as ids, and some of their words as one-hot vectors. */
export function EncodeStep(): JSX.Element {
  const latest = useAnswer("encoded", { range: usePage(), document: pickedDocument.value, cap: cap.value });
  const [encoded, words] = [latest.answer, t.pipeline];
  const controls = (
    <NumberField
      label={words.cap}
      gloss={words.capGloss}
      least={1}
      most={2_000_000}
      empty={{ words: words.noCap, onEmpty: () => setter(cap)(null) }}
      {...bound(cap)}
    />
  );
  return (
    <StepFrame latest={latest} controls={controls} side={encoded && <Vocabulary {...encoded} />}>
      {encoded && encoded.oneHot.rows.length > 0 && <OneHot {...encoded} />}
      <Rows small>
        {encoded?.documents.map(({ document, terms, clipped }) => (
          <Row key={document} document={document}>
            {terms.map(({ term, id }, index) => (
              <span key={index} class={id === encoded.unknown ? "tagged id unknown" : "tagged id"}>
                <small>{term}</small>
                <strong>{id}</strong>
              </span>
            ))}
            {clipped && " …"}
          </Row>
        ))}
      </Rows>
      <Foot />
    </StepFrame>
  );
}

function Vocabulary({ vocabulary, size, uncapped, unknown }: Encoded): JSX.Element {
  const words = t.pipeline;
  const rows = [
    [0, words.padding, null],
    [unknown, words.unknownId, null],
    ...vocabulary.map(([{ id, term }, count]) => [id, term, count]),
  ];
  return (
    <Section title={t.settings.vocabulary} spot="step-settings" csv={() => [words.idsHead, ...rows]}>
      <p class="gloss">{words.idsGloss(size - 2, uncapped)}</p>
      <Table kind="table ids" head={words.idsHead}>
        {rows.map(([id, ...cells], row) => (
          <TableRow key={row} name={String(id)} cells={cells} />
        ))}
      </Table>
    </Section>
  );
}

function OneHot({ oneHot: { ids, rows, products, cosine }, size, unknown }: Encoded): JSX.Element {
  const words = t.pipeline;
  const names = rows.map(([{ term, id }]) => (id === unknown ? words.unknownId : term));
  /** A row's cells, with dots where columns of zeros are left out. */
  const cells = (values: number[], Cell: "td" | "th" = "td"): JSX.Element[] =>
    values.flatMap((value, column) => [
      ...((ids[column] ?? 0) > (ids[column - 1] ?? -1) + 1 ? [<td key={`gap${column}`}>…</td>] : []),
      <Cell key={column} class={Cell === "td" && value > 0 ? "hot" : undefined}>
        {value}
      </Cell>,
    ]);
  return (
    <Scroller name={words.oneHot} kind="word-table one-hot" spot="one-hot">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{words.oneHot}</th>
            {cells(ids, "th")}
          </tr>
        </thead>
        <tbody>
          {rows.map(([{ id }, values], row) => (
            <tr key={id}>
              <th scope="row">{names[row]}</th>
              {cells(values)}
            </tr>
          ))}
        </tbody>
        {cosine !== null && (
          <tfoot>
            <tr>
              <th scope="row">{`${names[0]} × ${names[1]}`}</th>
              {cells(products)}
            </tr>
          </tfoot>
        )}
      </table>
      <p class="gloss">
        {words.oneHotGloss(size)} {cosine !== null && words.whyZero(names[0] ?? "", names[1] ?? "", cosine)}{" "}
        <CsvButton
          name={words.oneHot}
          rows={() => [["", ...ids], ...rows.map(([, values], row) => [names[row] ?? "", ...values])]}
        />
      </p>
    </Scroller>
  );
}

/** The counts, one document's TF-IDF, and a cosine. */

import type { JSX } from "preact";
import type { Formula } from "wordglass";
import { subjectsIn } from "../../explain/Expression.tsx";
import { t } from "../../locales/index.ts";
import { Exercise, Grid, type GridRow, inCorpus, Rule, type SheetProps, Worked } from "./parts.tsx";

const worked = (name: string, ...formulas: Formula[]): GridRow => ({
  name,
  cells: formulas.map((formula, index) => <Worked key={index} formula={formula} />),
});

export function CountsExercise({ sheet: { documents, terms }, solved }: SheetProps): JSX.Element {
  const words = t.worksheet;
  return (
    <Exercise title={words.counts.title}>
      <p>{words.counts.task}</p>
      <Grid
        head={["", ...terms.map(({ term }) => term)]}
        rows={documents.map(({ document, counts }) => ({ name: words.document(document), cells: counts }))}
        solved={solved}
      />
    </Exercise>
  );
}

export function WeightsExercise({ sheet, solved }: SheetProps): JSX.Element {
  const [words, symbols] = [t.worksheet.weights, t.explain.symbols];
  const { document, terms, norm } = sheet.weights;
  // Only a term that the document has shows the whole formula of tf.
  const model = terms.find(({ tf }) => tf.value !== 0);
  const usedByTf = model ? subjectsIn(model.tf).map(({ kind }) => kind) : [];
  const rows = terms.map(({ df, idf, tf, unscaled, weight }, column) =>
    worked(sheet.terms[column]?.term ?? "", df, idf, tf, ...(norm ? [unscaled] : []), weight),
  );
  return (
    <Exercise title={words.title}>
      <p>
        {words.task(inCorpus(sheet, document), sheet.documents.length)} {usedByTf.includes("total") && words.total}
        {usedByTf.includes("highest") && words.highest}
      </p>
      {model && (
        <p class="rules">
          <Rule name={symbols.idf} formula={model.idf} />
          <Rule name={symbols.tf} formula={model.tf} />
          {norm && <Rule name={symbols.norm} formula={norm} />}
          <Rule name={symbols.weight} formula={model.weight} />
        </p>
      )}
      <Grid
        head={[
          t.worksheet.term,
          symbols.df,
          symbols.idf,
          symbols.tf,
          ...(norm ? [symbols.unscaled] : []),
          symbols.weight,
        ]}
        rows={rows}
        solved={solved}
      />
      {norm && <Grid head={[]} rows={[worked(symbols.norm, norm)]} solved={solved} />}
    </Exercise>
  );
}

export function CosineExercise({ sheet, solved }: SheetProps): JSX.Element {
  const [words, symbols] = [t.worksheet.cosine, t.explain.symbols];
  const { documents, products, lengths, cosine } = sheet.cosine;
  const [a, b] = [inCorpus(sheet, documents[0]), inCorpus(sheet, documents[1])];
  const rows = [
    worked(words.products, products),
    worked(words.length(a), lengths[0]),
    worked(words.length(b), lengths[1]),
    worked(words.result, summed(cosine)),
  ];
  return (
    <Exercise title={words.title}>
      <p>{words.task(a, b)}</p>
      <p class="rules">
        <Rule name={symbols.length} formula={lengths[0]} />
        <Rule name={symbols.pair} formula={cosine} />
      </p>
      <Grid head={[]} rows={rows} solved={solved} />
    </Exercise>
  );
}

/** The rows above have worked out each part, so the last shows only their results. */
function summed(cosine: Formula): Formula {
  const operands = cosine.operands.map((part) => (part.operation.kind === "sum" ? { ...part, operands: [] } : part));
  return { ...cosine, operands };
}

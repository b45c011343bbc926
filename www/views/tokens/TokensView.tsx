import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Piece, TokenizedDocument } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { PresetNote } from "../../settings/FormulaControls.tsx";
import { StemSwitch, TokenizerSelect } from "../../settings/WordControls.tsx";
import { pickedDocument, toggleDocument } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { ProblemMessage } from "../../ui/Messages.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { Chip, fateOf } from "./Chip.tsx";
import "./tokens.css";

const PAGE = 20;

export function TokensView(): JSX.Element {
  const summary = useSummary();
  const total = summary?.documents ?? 0;
  const picked = pickedDocument.value;
  const [wanted, setWanted] = useState(picked ?? 0);
  useLayoutEffect(() => {
    if (picked !== null) setWanted(picked);
  }, [picked]);
  const first = PAGE * Math.floor(Math.max(0, Math.min(wanted, total - 1)) / PAGE);
  const [expanded, setExpanded] = useState<number | null>(null);
  const [pointed, setPointed] = useState<Piece>();
  const latest = useAnswer("tokens", { range: { first, count: PAGE }, expanded });

  return (
    <ViewFrame
      title={t.tokens.title}
      lead={t.tokens.lead}
      controls={
        <>
          <TokenizerSelect />
          <StemSwitch />
        </>
      }
      more={<AllSettings except={["words"]} />}
      latest={latest}
      hint={t.tokens.clickHint}
      script="tokens"
      notices={summary?.notices.filter(({ code }) => code !== "negative-idf" && code !== "zero-weights")}
    >
      <PresetNote />
      {summary?.failure && <ProblemMessage problem={summary.failure} />}
      <ol class={total > 12 ? "tokenized many" : "tokenized"}>
        {latest.answer?.documents.map((document) => (
          <Row
            key={document.document}
            {...document}
            onPoint={setPointed}
            onExpand={expanded === document.document ? undefined : setExpanded}
          />
        ))}
      </ol>
      {total > 0 && (
        <div class="tokens-foot">
          <span class="key">
            <span class="chip hue-0">{t.tokens.key.shared}</span>
            <span class="chip">{t.tokens.key.single}</span>
            <s class="dropped">{t.tokens.key.dropped}</s>
          </span>
          <span class="fate">{pointed ? fateOf(pointed) : t.tokens.hint}</span>
          {total > PAGE && (
            <span class="pager">
              <IconButton
                icon="previous"
                label={t.app.previous}
                disabled={first === 0}
                onClick={() => setWanted(first - PAGE)}
              />
              {t.app.page(first + 1, Math.min(first + PAGE, total), total)}
              <IconButton
                icon="next"
                label={t.app.next}
                disabled={first + PAGE >= total}
                onClick={() => setWanted(first + PAGE)}
              />
            </span>
          )}
        </div>
      )}
    </ViewFrame>
  );
}

interface RowProps extends TokenizedDocument {
  onPoint: (piece?: Piece) => void;
  onExpand?: (document: number) => void;
}

function Row({ document, pieces, ngrams, clipped, onPoint, onExpand }: RowProps): JSX.Element {
  const picked = pickedDocument.value === document;
  const chips = (all: Piece[]): JSX.Element[] =>
    all.map((piece, index) => <Chip key={index} piece={piece} onPoint={onPoint} />);
  return (
    <li class={picked ? "picked" : undefined}>
      <button
        type="button"
        class="number"
        aria-label={t.documents.one(document)}
        aria-pressed={picked}
        onClick={() => toggleDocument(document)}
      >
        {document + 1}
      </button>
      <div>
        <p>
          {pieces.length > 0 ? chips(pieces) : <span class="gloss">{t.tokens.blank}</span>}
          {clipped && " … "}
          {clipped && onExpand && (
            <button type="button" class="link" onClick={() => onExpand(document)}>
              {t.tokens.showMore}
            </button>
          )}
        </p>
        {ngrams.length > 0 && (
          <p class="ngrams">
            <span class="gloss">{t.tokens.ngrams}</span>
            {chips(ngrams)}
          </p>
        )}
      </div>
    </li>
  );
}

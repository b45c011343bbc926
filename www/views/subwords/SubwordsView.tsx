import type { JSX } from "preact";
import { mostPieces, type SubwordStep } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { pickedDocument } from "../../state/selection.ts";
import { bound } from "../../ui/bound.ts";
import { AutomaticField } from "../../ui/controls.tsx";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { Contenders, scoreOf } from "./Contenders.tsx";
import { Pieces } from "./Pieces.tsx";
import { algorithm, askedRank, goTo, loadClassic, pieces, steps } from "./state.ts";
import { TradeOff } from "./TradeOff.tsx";
import { Unseen } from "./Unseen.tsx";
import { Why } from "./Why.tsx";
import "./subwords.css";

export function SubwordsView(): JSX.Element {
  const training = { algorithm: algorithm.value, pieces: pieces.value };
  const step = steps.value[algorithm.value] ?? 0;
  const latest = useAnswer("subwordStep", { training, step, document: pickedDocument.value ?? 0 });
  const curve = useAnswer("subwordCurve", training).answer;
  const [now, words] = [latest.answer, t.subwords];
  return (
    <ViewFrame
      allWords
      title={words.title}
      modes={<ModeSwitch mode={algorithm} choices={words.algorithms} />}
      lead={words.leads[algorithm.value]}
      latest={latest}
      hint=""
      controls={
        <>
          <AutomaticField
            label={words.pieces}
            gloss={words.piecesGloss}
            least={1}
            most={mostPieces()}
            {...bound(pieces)}
          />
          <button type="button" class="link" title={words.classicGloss} onClick={loadClassic}>
            {words.classic}
          </button>
        </>
      }
      working={now && askedRank.value !== null && <Why now={now} rank={askedRank.value} />}
      side={now && <Unseen />}
    >
      {now && (
        <>
          <Transport step={step} last={now.last} waiting={latest.stale} onStep={goTo}>
            {decision(now)}
          </Transport>
          <div class="subword-step">
            <Contenders now={now} />
            {curve && <TradeOff curve={curve} now={now} />}
          </div>
          <CutText now={now} />
        </>
      )}
    </ViewFrame>
  );
}

function decision({ algorithm, pairs: [winner, second], dropped, last }: SubwordStep): string {
  const words = t.subwords;
  if (algorithm === "unigram") {
    if (dropped > 0) return words.nextRound(dropped);
    return last > 0 ? words.pruned(last) : words.nothingToPrune;
  }
  if (!winner) return last > 0 ? words.merged(last) : words.nothingToMerge;
  const next = algorithm === "bpe" ? words.nextMerge(winner) : words.nextScored(winner, scoreOf(winner, algorithm));
  return second?.score === winner.score ? `${next} ${words.tie}` : next;
}

function CutText({ now: { algorithm, text, partial, step, last } }: { now: SubwordStep }): JSX.Element {
  const words = t.subwords;
  const lit = algorithm === "unigram" ? words.litDrop : words.litMerge;
  return (
    <section class={partial || text.length > 8 ? "cut-text many" : "cut-text"}>
      <h3>{words.text}</h3>
      <p class="gloss">
        {words.marks[algorithm]} {step < last && lit} {partial && words.partial}
      </p>
      <ol>
        {text.map(({ document, words }) => (
          <li key={document} class={document === pickedDocument.value ? "picked" : undefined}>
            <span class="number">{document + 1}</span>
            <p>
              {words.map((pieces, index) => (
                <Pieces key={index} pieces={pieces} />
              ))}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

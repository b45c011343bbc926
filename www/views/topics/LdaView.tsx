import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { type LdaSweep, mostSweeps, mostTopics } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { AllSettings } from "../../settings/AllSettings.tsx";
import { pickedDocument } from "../../state/selection.ts";
import { useSummary } from "../../state/summary.ts";
import { NumberField, Select } from "../../ui/controls.tsx";
import type { ModeProps } from "../../ui/ModeSwitch.tsx";
import { SmallCorpus } from "../../ui/SmallCorpus.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { ViewFrame } from "../../ui/ViewFrame.tsx";
import { ColouredWords, Mixture, PAGE } from "./LdaDocuments.tsx";
import { LdaTerms, Likelihood } from "./LdaTopics.tsx";
import { alpha, count, eta, ldaRun, seed, sweep, sweeps, trail } from "./state.ts";
import { Why } from "./Why.tsx";

const PRIORS = ["0.001", "0.01", "0.1", "0.5", "1.0", "5.0"];
const LARGEST_SEED = 2 ** 32 - 1;

const set =
  <Value,>(held: Signal<Value>) =>
  (value: Value): void => {
    held.value = value;
  };

export function LdaView({ modes }: ModeProps): JSX.Element {
  const [run, words] = [ldaRun.value, t.topics];
  const picked = pickedDocument.value ?? 0;
  const latest = useAnswer("ldaSweep", { run, documents: { first: picked - (picked % PAGE), count: PAGE } });
  const now = latest.answer;
  const controls = (
    <>
      {modes}
      <div data-spot="topics-count">
        <NumberField
          label={words.count}
          gloss={words.countGloss}
          value={count.value}
          least={1}
          most={mostTopics()}
          empty={{ words: words.automatic, onEmpty: () => set(count)(null) }}
          onChange={set(count)}
        />
      </div>
      <div data-spot="topics-seed">
        <NumberField
          label={words.seed}
          gloss={words.seedGloss}
          value={seed.value}
          least={0}
          most={LARGEST_SEED}
          onChange={set(seed)}
        />
      </div>
    </>
  );
  const more = (
    <>
      <fieldset>
        <legend>{words.methods.lda}</legend>
        <NumberField
          label={words.sweeps}
          gloss={words.sweepsGloss}
          value={sweeps.value}
          least={1}
          most={mostSweeps()}
          onChange={set(sweeps)}
        />
        <Prior label={words.alpha} gloss={words.alphaGloss} held={alpha} />
        <Prior label={words.eta} gloss={words.etaGloss} held={eta} />
      </fieldset>
      <AllSettings />
    </>
  );
  return (
    <ViewFrame
      title={words.title}
      lead={words.leads.lda}
      {...{ controls, more, latest }}
      notices={useSummary()?.notices}
      hint={trail.value.length > 0 ? "" : undefined}
      script={{ ask: "ldaScript", input: run }}
      side={
        <>
          <Why />
          {now && <Mixture now={now} />}
          {now && <Likelihood now={now} />}
        </>
      }
    >
      <SmallCorpus tooSmall={now?.corpus.tooSmall ?? false}>{now && words.tooSmallForLda(now.corpus)}</SmallCorpus>
      {now && (
        <>
          <div data-spot="topics-sweep">
            <Transport
              step={Math.min(run.sweep ?? run.sweeps, run.sweeps)}
              last={run.sweeps}
              waiting={latest.stale}
              onStep={set(sweep)}
            >
              {decision(now, run.sweeps)}
            </Transport>
          </div>
          <ColouredWords now={now} />
          <LdaTerms now={now} />
        </>
      )}
    </ViewFrame>
  );
}

function decision({ sweep, moved, corpus }: LdaSweep, last: number): string {
  if (sweep === 0) return t.topics.firstSweep(corpus.words);
  return (sweep < last ? t.topics.nextSweep : t.topics.swept)(sweep, moved, corpus.words);
}

function Prior({ held, ...named }: { label: string; gloss: string; held: Signal<number> }): JSX.Element {
  return (
    <Select
      {...named}
      choices={Object.fromEntries(PRIORS.map((prior) => [prior, prior]))}
      value={PRIORS.find((prior) => Number(prior) === held.value)}
      onChange={(prior) => set(held)(Number(prior))}
    />
  );
}

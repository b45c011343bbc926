import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { type LdaSweep, mostSweeps, mostTopics } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";
import { pickedDocument } from "../../state/selection.ts";
import { bound, setter } from "../../ui/bound.ts";
import { AutomaticField, NumberField, SEEDS, Select } from "../../ui/controls.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { ColouredWords, Mixture, PAGE } from "./LdaDocuments.tsx";
import { LdaTerms, Likelihood } from "./LdaTopics.tsx";
import { alpha, count, eta, ldaRun, seed, sweep, sweeps } from "./state.ts";
import { TopicsFrame } from "./TopicsFrame.tsx";

const PRIORS = ["0.001", "0.01", "0.1", "0.5", "1.0", "5.0"];

export function LdaView(): JSX.Element {
  const [run, words] = [ldaRun.value, t.topics];
  const picked = pickedDocument.value ?? 0;
  const latest = useAnswer("ldaSweep", { run, documents: { first: picked - (picked % PAGE), count: PAGE } });
  const now = latest.answer;
  return (
    <TopicsFrame
      lead={words.leads.lda}
      latest={latest}
      controls={
        <>
          <AutomaticField
            label={words.count}
            gloss={words.countGloss}
            spot="topics-count"
            least={1}
            most={mostTopics()}
            {...bound(count)}
          />
          <NumberField label={words.seed} gloss={words.seedGloss} spot="topics-seed" {...SEEDS} {...bound(seed)} />
        </>
      }
      settings={
        <>
          <NumberField
            label={words.sweeps}
            gloss={words.sweepsGloss}
            least={1}
            most={mostSweeps()}
            {...bound(sweeps)}
          />
          <Prior label={words.alpha} gloss={words.alphaGloss} held={alpha} />
          <Prior label={words.eta} gloss={words.etaGloss} held={eta} />
        </>
      }
      script={{ ask: "ldaScript", input: run }}
      side={
        now && (
          <>
            <Mixture now={now} />
            <Likelihood now={now} />
          </>
        )
      }
    >
      {now && (
        <>
          <div data-spot="topics-sweep">
            <Transport step={run.sweep} last={run.sweeps} waiting={latest.stale} onStep={setter(sweep)}>
              {decision(now, run.sweeps)}
            </Transport>
          </div>
          <ColouredWords now={now} />
          <LdaTerms now={now} />
        </>
      )}
    </TopicsFrame>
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
      onChange={(prior) => setter(held)(Number(prior))}
    />
  );
}

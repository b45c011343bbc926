/** Training on the whole corpus, with its loss drawn as it falls. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Figure, LossPoint, VectorFrame } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { decimal, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Chart } from "../../ui/chart/Chart.tsx";
import { Section } from "../../ui/Section.tsx";
import { Transport } from "../../ui/Transport.tsx";
import { MethodChoice, NetworkChoices, predicts, TrainingOptions } from "./controls.tsx";
import { Frame } from "./Frame.tsx";
import { SaveVectors } from "./files.tsx";
import { closeVectors } from "./pretrained.ts";
import { asked, explain, frame, isCovered, method, mode, training, word } from "./state.ts";
import { Explained, Panel } from "./Working.tsx";

export function Train(): JSX.Element {
  // The worker answers as soon as the curve has grown. A new round asks the same question again.
  const [round, setRound] = useState(0);
  const question = { training: training.value, frame: frame.value, round };
  const latest = useAnswer("vectorFrame", question);
  const [now, words] = [latest.answer, t.wordVectors.train];
  useLayoutEffect(() => {
    if (now?.behind) setRound(round + 1);
  }, [now]);

  const index = asked.value?.kind === "loss" ? asked.value.index : -1;
  const point = now?.losses[index];
  const goTo = (step: number): void => {
    frame.value = step >= (now?.last ?? 0) ? null : step;
  };
  return (
    <Frame
      latest={{ ...latest, stale: latest.stale && !now?.behind }}
      more={<TrainingOptions network={false} />}
      controls={
        <>
          <MethodChoice />
          {predicts() && <NetworkChoices bare />}
        </>
      }
      working={point && <Loss point={point} />}
      side={
        now && (
          <>
            <Watched now={now} />
            <SaveVectors source={{ trained: training.value }} />
          </>
        )
      }
    >
      {now && method.value === "hal" && <p>{words.hal}</p>}
      {now && method.value !== "hal" && (
        <>
          <Transport step={now.losses.length} last={now.last} waiting={latest.stale} onStep={goTo}>
            {now.losses.length < now.last
              ? words.next(decimal(now.losses.at(-1)?.epoch ?? 0, 1), now.recipe.epochs)
              : words.over(now.recipe.epochs)}
          </Transport>
          <LossCurve losses={now.losses} />
        </>
      )}
      {now && <p class="gloss">{words.vocabulary(now.words, now.recipe.minCount)}</p>}
    </Frame>
  );
}

function LossCurve({ losses }: { losses: LossPoint[] }): JSX.Element {
  const words = t.wordVectors.train;
  const figure = useMemo((): Figure => {
    const series = [{ name: "", x: losses.map(({ epoch }) => epoch), y: losses.map(({ loss }) => loss) }];
    return { lines: { series, xTitle: words.epoch, yTitle: words.loss, marked: Math.max(losses.length - 1, 0) } };
  }, [losses, words]);
  const number = (index: number): JSX.Element => (
    <Explained about={{ kind: "loss", index }}>{decimal(losses[index]?.loss ?? 0)}</Explained>
  );
  const tip = (index: number): string => (isCovered({ kind: "loss", index }) ? "?" : decimal(losses[index]?.loss ?? 0));
  return (
    <section data-spot="vector-loss">
      <h3>
        {words.loss} {losses.length > 0 && number(losses.length - 1)}
      </h3>
      <Chart
        name={words.curve}
        figure={figure}
        height="shorter"
        caption={method.value === "glove" ? words.gloveLoss : words.networkLoss}
        table={() => ({
          head: [words.epoch, words.loss],
          rows: losses.map(({ epoch }, index) => [decimal(epoch, 2), number(index)]),
        })}
        tooltip={(target) => target.kind === "point" && tip(target.index)}
        onPick={(target) => void (target.kind === "point" && explain({ kind: "loss", index: target.index }))}
      />
    </section>
  );
}

function Loss({ point: { total, examples, loss } }: { point: LossPoint }): JSX.Element {
  const words = t.wordVectors.train;
  return (
    <Panel
      value={decimal(loss)}
      gloss={method.value === "glove" ? words.gloveWorking : words.networkWorking}
      terms={[
        [words.total, "", significant(total)],
        [words.examples, "", String(examples)],
      ]}
      lines={[[words.loss, `${significant(total)} ÷ ${examples}`, decimal(loss)]]}
    />
  );
}

function Watched({ now }: { now: VectorFrame }): JSX.Element | null {
  const look = (at: string): void =>
    batch(() => {
      closeVectors();
      word.value = at;
      mode.value = "near";
    });
  if (now.watched.length === 0) return null;
  return (
    <Section title={t.wordVectors.train.watched} spot="vector-watched">
      <p class="gloss">{t.wordVectors.train.watchedGloss}</p>
      <ul class="watched">
        {now.watched.map(([own, nearest]) => (
          <li key={own}>
            <button type="button" class="link" onClick={() => look(own)}>
              {own}
            </button>
            <p>{nearest.join(" · ")}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

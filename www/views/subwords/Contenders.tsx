/** The ranking behind the next decision. Each number opens its working. */

import type { JSX } from "preact";
import type { PairRow, SubwordAlgorithm, SubwordStep } from "wordglass";
import { decimal, significant } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Bar } from "../../ui/Bar.tsx";
import { Pieces } from "./Pieces.tsx";
import { askedRank } from "./state.ts";

export const scoreOf = (pair: PairRow, algorithm: SubwordAlgorithm): string =>
  algorithm === "bpe" ? String(pair.count) : significant(pair.score);

export function Contenders({ now: { algorithm, pairs, verdicts } }: { now: SubwordStep }): JSX.Element {
  const words = t.subwords;
  const rows = [
    ...pairs.map((pair, rank) => ({
      pieces: [pair.left, pair.right],
      lit: rank === 0,
      size: pair.score,
      value: scoreOf(pair, algorithm),
      name: words.whyPair(pair.left, pair.right, scoreOf(pair, algorithm)),
    })),
    ...verdicts.map(({ piece, stays, loss }) => ({
      pieces: [piece],
      lit: !stays,
      size: loss,
      value: decimal(loss, 2),
      name: words.whyPiece(piece, decimal(loss, 2)),
    })),
  ];
  const firstToGo = verdicts.findIndex(({ stays }) => !stays);
  return (
    <section class="contenders">
      <h3>{words.ranking[algorithm]}</h3>
      {rows.length === 0 && algorithm !== "unigram" && <p class="gloss">{words.noPairs}</p>}
      <ol class="ranked">
        {rows.map(({ pieces, lit, size, value, name }, rank) => (
          <li key={rank}>
            {rank === firstToGo && <small class="going">{words.going}</small>}
            <Pieces pieces={pieces.map((label) => ({ label, known: true, lit }))} />
            <Bar share={size / (rows[0]?.size || 1)} />
            <button
              type="button"
              class="value"
              aria-label={name}
              aria-pressed={askedRank.value === rank}
              onClick={() => {
                askedRank.value = askedRank.value === rank ? null : rank;
              }}
            >
              {value}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

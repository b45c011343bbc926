import { type Language, optionsFor } from "wordglass";
import { t } from "../locales/index.ts";
import { onOrOff, optionsInWords } from "../settings/describe.ts";
import type { Pin } from "../state/pinned.ts";

function inWords({ settings, compared }: Pin, language: Language): [name: string, value: string][] {
  const { clusters } = settings;
  const words = t.clusters;
  return [
    ...Object.values(optionsInWords(optionsFor(settings, language))),
    [t.similarity.measure, t.similarity.measures[compared.measure]],
    [t.similarity.basis, t.similarity.bases[compared.basis]],
    [words.k, String(clusters.k ?? t.pin.unset)],
    [words.seed, String(clusters.seed)],
    [words.restarts, String(clusters.restarts ?? t.pin.unset)],
    [words.starts, words.startNames[clusters.starts]],
    [words.maxK, String(clusters.maxK)],
    [words.method, words.methods[clusters.linkage ?? "k-means"]],
    [words.standardize, onOrOff(clusters.standardize)],
    [words.space, words.spaces[clusters.space]],
  ];
}

/** Each setting that differs, with its pinned and its present value. */
export function changesSince(pin: Pin, now: Pin, language: Language): { name: string; from: string; to: string }[] {
  const before = inWords(pin, language);
  const all = inWords(now, language).map(([name, to], index) => ({ name, from: before[index]?.[1] ?? "", to }));
  return all.filter(({ from, to }) => from !== to);
}

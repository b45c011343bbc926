/** Times one case in the browser, and checks its answer against the one that the peer left. */

import init from "../pkg/wordglass.js";
import { type Agreement, type Answer, bagOfWords, cases as vectors } from "./cases.ts";
import { cases as languageModel } from "./language-model.ts";
import { cases as topics } from "./topics.ts";
import { cases as wordVectors } from "./word-vectors.ts";
import { loadDictionaries, cases as words } from "./words.ts";

export interface Timing {
  seconds: number;
  agrees: boolean;
  verdict: string;
}

const cases = { ...vectors, ...languageModel, ...topics, ...wordVectors, ...words };

const file = (name: string): Promise<Response> => fetch(`/${name}`, { cache: "no-store" });

await init();
await loadDictionaries();
const documents: string[] = await (await file("documents.json")).json();

const [docword, vocab] = [await (await file("docword")).arrayBuffer(), await (await file("vocab")).arrayBuffer()];

async function compare(ours: Answer, agreement: Agreement): Promise<Omit<Timing, "seconds">> {
  if (!agreement) return { agrees: true, verdict: "other tokens" };
  const terms: string[] = await (await file("words.json")).json();
  const theirs = new Float64Array(await (await file("numbers.f64")).arrayBuffer());
  if (terms.join("\n") !== (ours.words ?? []).join("\n")) return { agrees: false, verdict: "TERMS DIFFER" };
  if (theirs.length !== ours.numbers.length) return { agrees: false, verdict: "SIZES DIFFER" };

  const relative = "relative" in agreement;
  const gap = (value: number, index: number): number =>
    Math.abs((ours.numbers[index] ?? Number.NaN) - value) / (relative ? Math.abs(value) || 1 : 1);
  const worst = theirs.reduce((most, value, index) => Math.max(most, gap(value, index)), 0);
  const agrees = worst <= (relative ? agreement.relative : agreement.absolute);
  const amount = relative ? `${(100 * worst).toFixed(3)}%` : worst.toExponential(0);
  return { agrees, verdict: worst === 0 ? "equal" : `${agrees ? "within" : "OFF BY"} ${amount}` };
}

/** The median of at least three runs, or one run if that takes ten seconds: the peers' rule too. */
async function measure(name: string): Promise<Timing> {
  const prepare = name === "bag-of-words" ? () => bagOfWords(docword, vocab) : cases[name];
  if (!prepare) throw new Error(`There is no case called ${name}.`);
  const { run, agreement } = prepare(documents);
  const times: number[] = [];
  let total = 0;
  let answer: Answer;
  do {
    const start = performance.now();
    const finish = run();
    const seconds = (performance.now() - start) / 1000;
    times.push(seconds);
    total += seconds;
    answer = finish();
  } while (total < 10 && (times.length < 3 || (total < 0.5 && times.length < 500)));
  const median = times.sort((a, b) => a - b)[times.length >> 1] ?? total;
  return { seconds: median / (answer.units ?? 1), ...(await compare(answer, agreement)) };
}

declare global {
  interface Window {
    bench: { names: string[]; measure: typeof measure };
  }
}

window.bench = { names: Object.keys(cases), measure };

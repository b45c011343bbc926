/** Times a job in the browser. */

import init, { loadDictionary } from "../../pkg/wordglass.js";
import { DICTIONARY_NAMES, dictionaryPath } from "../../www/dictionaries/files.ts";
import type { Job, Timing } from "../cases/case.ts";
import { peers, tasks } from "./tasks.ts";

await init();
for (const name of DICTIONARY_NAMES) {
  loadDictionary(await (await fetch(`/dist/${dictionaryPath(name)}`)).arrayBuffer());
}

/** The median of at least three runs, or of fewer if they take five seconds. Every side has this rule. */
async function measure(asPeer: boolean): Promise<Timing> {
  const job: Job = await (await fetch("/job.json", { cache: "no-store" })).json();
  const trial = (asPeer && peers[job.task]) || tasks[job.task];
  const times: number[] = [];
  let [total, numbers]: [number, number[]] = [0, []];
  while (total < 5 && (times.length < 3 || (total < 0.3 && times.length < 20))) {
    const work = trial(job);
    const start = performance.now();
    const finish = work();
    times.push((performance.now() - start) / 1000);
    total += times.at(-1) ?? 0;
    numbers = finish();
  }
  return { seconds: times.sort((a, b) => a - b)[times.length >> 1] ?? total, numbers };
}

declare global {
  interface Window {
    measure: typeof measure;
  }
}

window.measure = measure;

/**
 * `npm run bench -- CORPUS [--documents 10,2000,20000] [--only tfidf,kmeans] [--through api,rust,page]`
 *
 * Times each case in its peer, and then in Wordglass through each interface. A ratio is the peer's
 * time divided by ours, and is given only if the results agree.
 */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Case, sample, type Timing } from "./cases/case.ts";
import { serve } from "./page/server.ts";
import { asFile, milliseconds, setUp } from "./setup.ts";
import { api, python, rust } from "./sides.ts";

const { values, positionals } = parseArgs({
  options: {
    documents: { type: "string", default: "10,2000,20000" },
    only: { type: "string" },
    through: { type: "string", default: "api,rust,page" },
  },
  allowPositionals: true,
});
const { documents, browser, folder } = await setUp(positionals[0]);
// These import the WebAssembly, which exists only now.
const { cases } = await import("./cases/index.ts");
const { timeScene } = await import("./page/scene.ts");

const through = values.through.split(",");
const sides = {
  python: python(folder),
  api: await api(folder, browser),
  rust: through.includes("rust") ? rust(folder) : undefined,
};
const site = await serve();

/** The largest gap between two results, as a multiple of what the case allows. */
function gap({ agreement }: Case, ours: Timing, theirs: Timing): number {
  if (!agreement) return 0;
  if (ours.numbers.length !== theirs.numbers.length) return Number.POSITIVE_INFINITY;
  const allowed = (value: number): number =>
    "relative" in agreement ? agreement.relative * (Math.abs(value) || 1) : agreement.absolute;
  const gaps = theirs.numbers.map((value, at) => Math.abs((ours.numbers[at] ?? 0) - value) / allowed(value));
  return gaps.reduce((a, b) => Math.max(a, b), 0);
}

function cell(seconds: number | undefined, verdict = ""): string {
  return `${seconds === undefined ? "–" : milliseconds(seconds)}`.padStart(12) + verdict.padStart(8);
}

async function timeCase(name: string, job: Case): Promise<string> {
  writeFileSync(join(folder, "job.json"), JSON.stringify(job));
  const { peer = "python" } = job;
  const theirs =
    peer === "none" ? undefined : await (peer === "browser" ? sides.api.measure("peer") : sides.python.measure(name));
  const ratio = (seconds: number): string => {
    if (!theirs) return "";
    return theirs.seconds < seconds / 10 ? "<0.1x" : `${Number((theirs.seconds / seconds).toPrecision(2))}x`;
  };
  let row =
    name.padEnd(18) +
    (theirs ? (theirs.peer ?? "fastest-levenshtein") : "–").padEnd(20) +
    (theirs ? milliseconds(theirs.seconds) : "").padStart(10);
  let agrees = true;
  for (const side of [through.includes("api") ? sides.api : undefined, sides.rust]) {
    const ours = await side?.measure(name);
    agrees &&= !ours || !theirs || gap(job, ours, theirs) <= 1;
    row += cell(ours?.seconds, ours && (agrees ? ratio(ours.seconds) : "differs"));
  }
  // Where chance or ties decide, a tiny corpus may differ with no fault on either side.
  const byChance = job.agreement && "relative" in job.agreement && job.agreement.relative >= 0.01;
  if (!agrees && !byChance) process.exitCode = 1;
  if (!job.scene || !through.includes("page")) return row;
  const seconds = await timeScene(browser, site.address, job.scene, asFile(folder, job.documents));
  return row + cell(seconds, agrees && !job.scene.unlike ? ratio(seconds) : "");
}

try {
  for (const size of new Set(values.documents.split(",").map((size) => Math.min(Number(size), documents.length)))) {
    console.log(
      `\n${`${size} documents`.padEnd(18)}${"peer".padEnd(30)}${["JavaScript", "Rust", "page"].map((side) => side.padStart(20)).join("")}`,
    );
    for (const [name, job] of Object.entries(cases(sample(documents, size)))) {
      if (values.only?.split(",").includes(name) ?? true) console.log(await timeCase(name, job));
    }
  }
} finally {
  await Promise.all([browser, site, ...Object.values(sides)].map((open) => open?.close()));
}

/** Work on its way to someone else, as a link or a file, and from them. */
import { limit } from "wordglass";
import { workspaceOpener } from "../documents/open.ts";
import { ask, whileBusy } from "../engine/client.ts";
import { type KeptValues, keptValues } from "../state/kept.ts";
import { route } from "../state/route.ts";
import { setup } from "../state/setup.ts";
import { capture, resolved } from "./capture.ts";
import { fromCode, LINK_BYTES, pack, toCode, unpack, unpacked, type Work } from "./container.ts";
import { adopt, keep, trouble, visit } from "./session.ts";

/** Mail, chat and course sites cut longer addresses. */
const LONGEST_LINK = 64_000;

export interface Shared {
  file: Blob;
  /** None if the work is too large for one. */
  link?: string;
}

/** Of the views' state, only what is on show: a box that is out of sight may still hold text from other work. */
function viewsOnShow(): KeptValues {
  const inBoxes = [...document.querySelectorAll<HTMLInputElement>("main :is(input, textarea)")].map(
    ({ value }) => value,
  );
  return keptValues({ view: route.value || "tokens", inBoxes });
}

/** The present work with only the documents of its files, its settings resolved, and its morphemes. Nothing, if the engine has failed. */
async function forOthers(): Promise<Work | undefined> {
  const [about, work] = [setup.value, capture()];
  work.workspace.views = viewsOnShow();
  const [summary, morphemes, used] = await Promise.all([
    ask(about, "summary", undefined),
    ask(about, "morphemes", undefined),
    ask(about, "filesInUse", undefined),
  ]);
  if (!("answer" in used)) return;
  if (used.answer.jsonLines !== null) {
    const bytes = new Blob([used.answer.jsonLines]);
    const name = `${work.workspace.files[0]?.options.name?.replace(/(\/.*|\.\w+(\.gz)?)$/, "")}.jsonl`;
    [work.workspace.files, work.contents] = [[{ options: { name, inMemory: true }, size: bytes.size }], [bytes]];
  }
  work.workspace.morphemes = "answer" in morphemes ? morphemes.answer.carried : null;
  return "answer" in summary ? resolved(work, summary.answer.options) : work;
}

export async function share(): Promise<Shared | undefined> {
  const work = await forOthers();
  if (!work) return;
  const file = await pack(work);
  if (unpacked(work).size > LINK_BYTES || file.size > LONGEST_LINK) return { file };
  const link = `${location.origin}${location.pathname}#/${route.value || "tokens"}?s=${await toCode(file)}`;
  return link.length > LONGEST_LINK ? { file } : { file, link };
}

/** Opens the work in the address, if there is any, and then takes it out of the address. */
export async function followLink(): Promise<void> {
  const [view, code] = location.hash.split(/\?s=/);
  if (code === undefined) return;
  history.replaceState(history.state, "", view);
  const work = await fromCode(code);
  trouble.value = typeof work === "string" ? work : null;
  if (typeof work === "string") return;
  visit(work);
  keep();
}

addEventListener("hashchange", () => void whileBusy(followLink));

workspaceOpener.open = async (file) => {
  // Its JSON holds the typed text, and may hold a link's worth of other things.
  const work = await unpack(file, limit("corpus-bytes") + LINK_BYTES);
  trouble.value = typeof work === "string" ? work : null;
  if (typeof work !== "string") adopt(work);
};

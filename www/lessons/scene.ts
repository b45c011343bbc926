/** From a lesson's cards to the work that the page shows. */
import { workspaceVersion } from "wordglass";
import { LABELLED } from "../examples/index.ts";
import { t } from "../locales/index.ts";
import { presetChanges } from "../settings/presets.ts";
import type { KeptValues } from "../state/kept.ts";
import { defaults, merged } from "../state/settings.ts";
import type { Work } from "../workspace/container.ts";
import type { Lesson, Scene } from "./lesson.ts";

const isTable = (value: unknown): value is object => typeof value === "object" && !Array.isArray(value);

/** Each example is fetched once, so that the worker need not read it again at every card. */
const fetched = new Map<string, Blob>();

async function exampleFile(id: string): Promise<[name: string, bytes: Blob]> {
  const example = LABELLED.find(({ language, name }) => `${language}/${name}` === id);
  const response = example && !fetched.has(id) ? await fetch(example.address) : undefined;
  if (response?.ok) fetched.set(id, await response.blob());
  const bytes = fetched.get(id);
  if (!example || !bytes) throw new Error(`There is no example ${id}.`);
  return [`${t.examples[example.name]}.jsonl`, bytes];
}

/** A card builds on all before it, so a link to any card, or a step back, gives the same picture. */
export async function stage(
  { cards }: Lesson,
  place: number,
  revealed: boolean,
): Promise<{ view: string; work: Work }> {
  const scenes = cards
    .slice(0, place + 1)
    .flatMap((card, index): Scene[] => (index < place || revealed ? [card, card.after ?? {}] : [card]));
  const views: KeptValues = {};
  let settings = defaults;
  for (const scene of scenes) {
    settings = merged(
      merged(settings, scene.preset ? presetChanges(scene.preset, settings.options) : {}),
      scene.settings ?? {},
    );
    for (const [name, value] of Object.entries(scene.show ?? {})) {
      const before = views[name];
      views[name] = isTable(before) && isTable(value) ? { ...before, ...value } : value;
    }
  }
  // An explanation belongs to the one scene that asks for it.
  views.explained = scenes.at(-1)?.show?.explained ?? [];
  views.answersHidden = !revealed && cards[place]?.hide === true;

  const corpus = scenes.findLast((scene) => scene.documents ?? scene.example);
  const files = corpus?.example ? [await exampleFile(corpus.example)] : [];
  const workspace = {
    wordglass: workspaceVersion(),
    text: corpus?.documents?.join("\n") ?? "",
    annotations: [],
    files: files.map(([name, { size }]) => ({ options: { name, inMemory: true }, size })),
    settings,
    example: null,
    morphemes: null,
    views,
  };
  return {
    view: scenes.findLast((scene) => scene.view)?.view ?? "tokens",
    work: { workspace, contents: files.map(([, bytes]) => bytes) },
  };
}

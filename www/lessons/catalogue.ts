/** Every file in a language's folder is a lesson. */
import type { Language } from "wordglass";
import type { Lesson } from "./lesson.ts";

const FILES = import.meta.glob<Omit<Lesson, "id">>("./*/*.toml", { import: "default" });

/** The lessons in order: each in `language` if it has been written in it, and else as it is. */
export function lessonsIn(language: Language): Promise<Lesson[]> {
  const all = Object.entries(FILES).map(([path, load]) => {
    const [, folder, file = ""] = path.split("/");
    return { file, load, fit: folder === language ? 2 : Number(folder === "en") };
  });
  all.sort((a, b) => a.file.localeCompare(b.file, "en", { numeric: true }) || a.fit - b.fit);
  const best = new Map(all.map(({ file, load }) => [file.replace(/^\d+-|\.toml$/g, ""), load]));
  return Promise.all([...best].map(async ([id, load]) => ({ id, ...(await load()) })));
}

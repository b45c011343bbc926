/** The licences of all that the site and the package hold. They must travel with every copy. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fail, output, root } from "./shell.ts";
import { useRust } from "./toolchain.ts";

/** An entry of the list that Vite's `build.license` makes. */
export interface Bundled {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

interface Credit {
  title: string;
  texts: string[];
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  repository: string | null;
  manifest_path: string;
}

/** Vite's list lacks the service worker's libraries, and the helper that Vite itself puts in the page. */
const UNLISTED = ["vite", "workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies"];

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

const isLicence = (path: string): boolean => /^(licen[cs]e|copying|copyright|notice)/i.test(basename(path));

function cargo(args: string[]): string {
  return output("cargo", [...args, "--locked"]) || fail(`Failed: cargo ${args.join(" ")}`);
}

/** The crates that are linked into the WebAssembly, and the one whose lists build.rs takes. */
function crates(): Credit[] {
  useRust();
  const target = "wasm32-unknown-unknown";
  const tree = cargo(["tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"]);
  const linked = new Set(tree.match(/^\S+ v\S+/gm)?.slice(1));
  const { packages }: { packages: Crate[] } = JSON.parse(
    cargo(["metadata", "--format-version", "1", "--filter-platform", target]),
  );
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`) || name === "stop-words")
    .map(({ name, version, license, authors, repository, manifest_path }) => {
      const folder = dirname(manifest_path);
      // A licence further down covers borrowed tables or algorithms. That of test data covers nothing of ours.
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
        (path) => isLicence(path) && !path.startsWith("test"),
      );
      const source = [...authors, repository].filter(Boolean).join(", ");
      return {
        title: `${name} ${version} (${license})${files.length > 0 ? "" : `, from ${source}`}`,
        texts: files.sort().map((file) => read(folder, file)),
      };
    });
}

function libraries(bundled: Bundled[]): Credit[] {
  const unlisted = UNLISTED.map((name): Bundled => {
    const folder = join(root, "node_modules", name);
    const { version, license } = JSON.parse(read(folder, "package.json"));
    // Vite's file goes on to the libraries of the build tool, which are not in the page.
    const [text] = read(folder, readdirSync(folder).find(isLicence) ?? "").split("# Licenses of bundled");
    return { name, version, identifier: license, text };
  });
  return [...bundled, ...unlisted].map(({ name, version, identifier, text }) => ({
    title: `${name} ${version} (${identifier})`,
    texts: text ? [text] : [],
  }));
}

function wordLists(): Credit[] {
  const folder = join(root, "data", "licences");
  return readdirSync(folder).map((file) => ({ title: basename(file, ".txt"), texts: [read(folder, file)] }));
}

/** Each text is given once, however many share it, and the lists refer to it by number. */
export function writeNotices(bundled: Bundled[]): void {
  const texts = new Map<string, { number: number; text: string }>();
  const numberOf = (text: string): number => {
    const words = text.replace(/\s+/g, " ").trim();
    const entry = texts.get(words) ?? { number: texts.size + 1, text: text.trim() };
    texts.set(words, entry);
    return entry.number;
  };
  const line = ({ title, texts }: Credit): string =>
    `- ${title}: ${texts.length > 0 ? `text ${[...new Set(texts.map(numberOf))].join(", ")}` : "the standard text"}`;
  const list = (heading: string, credits: Credit[]): string => `## ${heading}\n\n${credits.map(line).join("\n")}`;

  const parts = [
    read(root, "docs", "third-party.md").trim(),
    list("Wordglass itself", [{ title: "Wordglass (MIT)", texts: [read(root, "LICENSE")] }]),
    list("Stop lists", wordLists()),
    list("JavaScript libraries", libraries(bundled)),
    list("Rust crates", [{ title: "The Rust standard library (MIT OR Apache-2.0)", texts: [] }, ...crates()]),
    ...[...texts.values()].map(({ number, text }) => `## Text ${number}\n\n${text}`),
  ];
  // Servers seldom name a text file's encoding, so a byte order mark does.
  writeFileSync(join(root, "dist", "third-party-notices.txt"), `\ufeff${parts.join("\n\n")}\n`);
}

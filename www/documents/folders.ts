/** Folders, chosen or dropped, as files that are named by their paths. */

import { whileBusy } from "../engine/client.ts";
import { fileProblem, openFiles } from "./open.ts";

/** What systems and Office leave in a folder unasked. */
const CLUTTER = /\/(\.|~\$|__MACOSX\/|(desktop\.ini|Thumbs\.db)$)/i;

/** As a file manager sorts them, so that 2 comes before 10. */
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

const named = (file: File, path: string): File => new File([file], path);

function openListed(all: File[], folder: string): Promise<void> {
  const files = all.filter(({ name }) => !CLUTTER.test(name)).sort((a, b) => inOrder(a.name, b.name));
  if (files.length > 0) return openFiles(files);
  fileProblem.value = { code: "empty-file", file: folder };
  return Promise.resolve();
}

/** Opens the files that a folder's input gave. */
export function openFolder(chosen: File[]): Promise<void> {
  const files = chosen.map((file) => named(file, file.webkitRelativePath));
  return openListed(files, files[0]?.name.split("/")[0] ?? "");
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [named(file, entry.fullPath.slice(1))];
  }
  // A folder gives its entries a hundred or so at a time.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) break;
    entries.push(...more);
  }
  const wanted = entries.filter(({ name }) => !CLUTTER.test(`/${name}`));
  return (await Promise.all(wanted.map(filesIn))).flat();
}

/** Opens dropped files and folders. The browser takes them back as soon as the event is over. */
export function openDropped({ items, files }: DataTransfer): Promise<void> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folder = entries.find((entry) => entry.isDirectory)?.name;
  if (folder === undefined) return openFiles([...files]);
  return whileBusy(() =>
    Promise.all(entries.map(filesIn)).then(
      (found) => openListed(found.flat(), folder),
      () => {
        fileProblem.value = { code: "lost-file", file: folder };
      },
    ),
  );
}

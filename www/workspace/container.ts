/**
 * A workspace as bytes, for a file or a link: gzip of its JSON, a line break, and the bytes of each of its files.
 * docs/sharing.md describes the format.
 */
import { parseWorkspace, type Workspace, type WorkspaceFault } from "wordglass";

export interface Work {
  workspace: Workspace;
  /** The bytes of each of its files. */
  contents: Blob[];
}

export type Fault = WorkspaceFault | "too-large";

/** What a link may unpack to. */
export const LINK_BYTES = 2 << 20;

export function unpacked({ workspace, contents }: Work): Blob {
  return new Blob([JSON.stringify(workspace), "\n", ...contents]);
}

export function pack(work: Work): Promise<Blob> {
  return new Response(unpacked(work).stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** The workspace that some JSON holds, or why it holds none. */
export function parse(json: string): Workspace | WorkspaceFault {
  try {
    return parseWorkspace(json);
  } catch (fault) {
    return fault === "newer" ? fault : "damaged";
  }
}

/** Stops as soon as more than `most` bytes have come out, however many more there are. */
export async function unpack(packed: Blob, most: number): Promise<Work | Fault> {
  let size = 0;
  const guard = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward): void {
      size += chunk.length;
      if (size > most) onward.error();
      else onward.enqueue(chunk);
    },
  });
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(guard);
  const buffer = await new Response(stream).arrayBuffer().catch(() => undefined);
  if (!buffer) return size > most ? "too-large" : "damaged";
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  const workspace = parse(new TextDecoder().decode(bytes.subarray(0, at)));
  if (typeof workspace === "string") return workspace;
  const contents = workspace.files.map(({ size }) => {
    at += size;
    return new Blob([bytes.subarray(at - size, at)]);
  });
  return at === bytes.length ? { workspace, contents } : "damaged";
}

/** Base64 for addresses, with no padding. */
export async function toCode(packed: Blob): Promise<string> {
  const characters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(characters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function fromCode(code: string): Promise<Work | Fault> {
  try {
    const characters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return await unpack(new Blob([Uint8Array.from(characters, (character) => character.charCodeAt(0))]), LINK_BYTES);
  } catch {
    return "damaged";
  }
}

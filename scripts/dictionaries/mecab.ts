/** Reads MeCab's compiled files back into the sources that they came from. */

/** A row of a lexicon: its surface, left and right context, cost, and then its features. */
export type Row = string[];

const HEADER = 72;
const TOKEN = 16;

/** The rows of sys.dic or unk.dic: a header, a double-array trie of surfaces, tokens, and their features. */
export function lexicon(file: Buffer): Row[] {
  const [trieBytes, tokenBytes] = [file.readUInt32LE(24), file.readUInt32LE(28)];
  const [tokens, features] = [HEADER + trieBytes, HEADER + trieBytes + tokenBytes];
  const base = (unit: number): number => file.readInt32LE(HEADER + 8 * unit);
  // Each unit names its parent's base, and its distance from that is its byte plus one.
  const children = new Map<number, number[]>();
  for (let unit = 1; unit < trieBytes / 8; unit++) {
    const parent = file.readUInt32LE(HEADER + 8 * unit + 4);
    if (parent > 0 && !children.get(parent)?.push(unit)) children.set(parent, [unit]);
  }
  const row = (surface: string, token: number): Row => {
    const at = tokens + TOKEN * token;
    const start = features + file.readUInt32LE(at + 8);
    const numbers = [file.readUInt16LE(at), file.readUInt16LE(at + 2), file.readInt16LE(at + 6)];
    return [surface, ...numbers.map(String), ...file.toString("utf8", start, file.indexOf(0, start)).split(",")];
  };
  const rows: Row[] = [];
  const walk = (parent: number, bytes: number[]): void => {
    for (const unit of children.get(parent) ?? []) {
      if (unit > parent) {
        walk(base(unit), [...bytes, unit - parent - 1]);
        continue;
      }
      // A leaf holds its first token and, in the low byte, how many it has.
      const [leaf, surface] = [-base(unit) - 1, Buffer.from(bytes).toString()];
      for (let index = 0; index < (leaf & 0xff); index++) rows.push(row(surface, (leaf >> 8) + index));
    }
  };
  walk(base(0), []);
  return rows;
}

/** matrix.def: the cost of each context following each other. */
export function connections(file: Buffer): Buffer {
  const [lefts, rights] = [file.readUInt16LE(0), file.readUInt16LE(2)];
  const lines = (left: number): Buffer => {
    const line = (right: number): string => `${left} ${right} ${file.readInt16LE(4 + 2 * (left + lefts * right))}\n`;
    return Buffer.from(Array.from({ length: rights }, (_, right) => line(right)).join(""));
  };
  return Buffer.concat([
    Buffer.from(`${lefts} ${rights}\n`),
    ...Array.from({ length: lefts }, (_, left) => lines(left)),
  ]);
}

/** char.def: the categories of characters, and how unknown words are made of each. */
export function characters(file: Buffer): string {
  const NAME = 32;
  const names = Array.from({ length: file.readUInt32LE(0) }, (_, index) =>
    file.toString("utf8", 4 + NAME * index, file.indexOf(0, 4 + NAME * index)),
  );
  const rules = new Map(names.map((name) => [name, `${name} 0 1 0`]));
  const members: string[] = [];
  for (let code = 0; code < 0xffff; code++) {
    // 18 bits of categories, 8 for the main one, 4 of length, and one each for grouping and invoking.
    const bits = file.readUInt32LE(4 + NAME * names.length + 4 * code);
    const main = names[(bits >>> 18) & 0xff] ?? "DEFAULT";
    rules.set(main, `${main} ${bits >>> 31} ${(bits >>> 30) & 1} ${(bits >>> 26) & 0xf}`);
    const others = names.filter((name, index) => name !== main && (bits >>> index) & 1);
    if (main !== "DEFAULT") members.push([`0x${code.toString(16).padStart(4, "0")}`, main, ...others].join(" "));
  }
  return [...rules.values(), ...members, ""].join("\n");
}

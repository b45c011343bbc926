/** Plurals and lists in English. */

const lists = new Intl.ListFormat("en-GB");

export const count: (number: number) => string = new Intl.NumberFormat("en").format;

/** "1 term", "2 terms". */
export const some = (number: number, noun: string): string => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

export const either = (number: number, one: string, more: string): string => (number === 1 ? one : more);

/** The first few of `total` items: "a, b and 3 more". */
function firstOf(items: string[], total: number): string {
  return lists.format(total > items.length ? [...items, `${count(total - items.length)} more`] : items);
}

export const quoted = (words: string[], total = words.length): string =>
  firstOf(
    words.map((word) => `“${word}”`),
    total,
  );

/** "Document 3", "Documents 3, 4 and 9". */
export function numbered({ documents, count: total }: { documents: number[]; count: number }): string {
  return `${either(total, "Document", "Documents")} ${firstOf(
    documents.map((index) => String(index + 1)),
    total,
  )}`;
}

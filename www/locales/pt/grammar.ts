/** Plurals and lists in Portuguese. */

const lists = new Intl.ListFormat("pt-BR");
const counts = new Intl.NumberFormat("pt-BR", { useGrouping: "min2" });

/** A space parts the thousands: the page keeps the decimal point, so "1.099" must never be a whole number. */
export const count = (number: number): string => counts.format(number).replaceAll(".", "\u00a0");

export const either = (number: number, one: string, more: string): string => (number === 1 ? one : more);

/** "1 termo", "2 termos". A noun that takes more than an s brings its own plural. */
export const some = (number: number, one: string, more = `${one}s`): string =>
  `${count(number)} ${either(number, one, more)}`;

/** The first few of `total` items: "a, b e mais 3". */
function firstOf(items: string[], total: number): string {
  return lists.format(total > items.length ? [...items, `mais ${count(total - items.length)}`] : items);
}

export const quoted = (words: string[], total = words.length): string =>
  firstOf(
    words.map((word) => `“${word}”`),
    total,
  );

/** "O documento 3", "Os documentos 3, 4 e 9". */
export function numbered({ documents, count: total }: { documents: number[]; count: number }): string {
  return `${either(total, "O documento", "Os documentos")} ${numbers(documents, total)}`;
}

/** "3, 4 e 9", of documents that are counted from 0. */
export const numbers = (documents: number[], total = documents.length): string =>
  firstOf(
    documents.map((index) => String(index + 1)),
    total,
  );

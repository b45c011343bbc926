/** Counters, quotation marks and lists in Japanese. */

export const count: (number: number) => string = new Intl.NumberFormat("ja").format;

/** 「a」「b」ほか3語. `counter` counts those that are not named. */
export function quoted(words: string[], total = words.length, counter = "語"): string {
  const named = words.map((word) => `「${word}」`).join("");
  return total > words.length ? `${named}ほか${count(total - words.length)}${counter}` : named;
}

/** 文書3、4、9ほか2件. */
export function numbered({ documents, count: total }: { documents: number[]; count: number }): string {
  const named = `文書${documents.map((index) => index + 1).join("、")}`;
  return total > documents.length ? `${named}ほか${count(total - documents.length)}件` : named;
}

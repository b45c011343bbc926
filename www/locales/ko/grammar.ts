/** Counters, lists and particles in Korean. */

export const count: (number: number) => string = new Intl.NumberFormat("ko").format;

/** "문서 3개". */
export const some = (number: number, noun: string): string => `${noun} ${count(number)}개`;

/**
 * Of the digits, 0, 1, 3, 6, 7 and 8 are read with a final consonant, and so are the tens.
 * Anything else must be one of our own names that ends in a vowel: a user's word takes no such particle.
 */
const particle =
  (afterConsonant: string, afterVowel: string) =>
  (name: string | number): string =>
    `${name}${/[013678]$/.test(String(name)) ? afterConsonant : afterVowel}`;

export const and = particle("과", "와");
export const asSubject = particle("이", "가");
export const asObject = particle("을", "를");
export const asTopic = particle("은", "는");

/** The first few of `total` items: "a, b 외 3개". */
const firstOf = (items: string[], total: number): string =>
  `${items.join(", ")}${total > items.length ? ` 외 ${count(total - items.length)}개` : ""}`;

export const quoted = (words: string[], total = words.length): string =>
  firstOf(
    words.map((word) => `“${word}”`),
    total,
  );

/** "문서 3", "문서 3, 4, 9". */
export function numbered({ documents, count: total }: { documents: number[]; count: number }): string {
  return `문서 ${firstOf(
    documents.map((index) => String(index + 1)),
    total,
  )}`;
}

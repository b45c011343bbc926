/** A number at the start of a pasted list's line. "4.5 million" starts with none. */
const NUMBER = /^\s*[(（]?([\d０-９]+)[.．)）](?![\d０-９])\s*/;

/** The text to stand beside a document's number, without the list's own "4." where that would say it twice. */
export function unnumbered({ document, text }: { document: number; text: string }): string {
  return text.replace(NUMBER, (marker, digits: string) =>
    Number(digits.normalize("NFKC")) === document + 1 ? "" : marker,
  );
}

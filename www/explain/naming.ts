import { createContext } from "preact";
import type { Subject } from "wordglass";
import { t } from "../locales/index.ts";
import { wordKind } from "../locales/types.ts";

/** How the explanation at hand speaks of its documents. */
export interface Naming {
  /** In a sentence: "document 3". */
  long: (document: number) => string;
  /** As a subscript or a label: "3". */
  short: (document: number) => string;
}

/** `query` is the index of the new text of a search; `points` says that the documents are plain points. */
export function naming(query: number | undefined, points: boolean): Naming {
  return {
    long: (document) =>
      document === query ? t.explain.query : (points ? t.explain.point : t.explain.document)(document),
    short: (document) => (document === query ? t.explain.queryMark : String(document + 1)),
  };
}

export const NamingContext = createContext(naming(undefined, false));

export function nameOf(subject: Subject, { long }: Naming): string {
  return wordKind(t.explain.names(long), subject);
}

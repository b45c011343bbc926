/** The one click that answers a notice or an error. */

import type { EmptiedBy, Language, Notice, Stemmer, Summary } from "wordglass";
import type { Problem } from "../engine/protocol.ts";
import { firstExample } from "../examples/index.ts";
import { type Messages, t } from "../locales/index.ts";
import { loadExample } from "../state/documents.ts";
import { type Changes, change, defaults, settings } from "../state/settings.ts";

interface Remedy {
  name: keyof Messages["remedies"];
  apply: () => void;
}

export const STEMMERS: Partial<Record<Language, Stemmer>> = { en: "snowball-en", pt: "snowball-pt" };
export const NO_STOP_LIST: Changes = { languageStopList: false, options: { stopWords: "none" } };

const changing = (name: Remedy["name"], changes: Changes): Remedy => ({ name, apply: () => change(changes) });

const { minDf, maxDf, minCount, maxCount, maxFeatures, vocabulary } = defaults.options;
const allTerms = changing("allTerms", { options: { minDf, maxDf, minCount, maxCount, maxFeatures, vocabulary } });
const unicodeWords = changing("unicodeWords", {
  languageTokenizer: true,
  options: { tokenizer: "unicode", normalize: true, dropParticles: true },
});

const FOR_STEP: Partial<Record<EmptiedBy, Remedy>> = {
  "stop-list": changing("keepStopWords", { ...NO_STOP_LIST, options: { stopWords: "none", moreStopWords: [] } }),
  "two-character-rule": unicodeWords,
  tags: changing("allTags", { languageTags: false, options: { tags: "words" } }),
  "min-length": changing("keepShortWords", { options: { minLength: 1 } }),
  particles: changing("keepParticles", { options: { dropParticles: false } }),
  ngrams: changing("singleWords", { options: { ngrams: [1, 1] } }),
  "min-df": allTerms,
  "max-df": allTerms,
  "min-count": allTerms,
  "max-count": allTerms,
  vocabulary: allTerms,
};

export function remedyFor(about: Notice | Problem, summary?: Summary): Remedy | undefined {
  const { options, clusters } = settings.value;
  switch (about.code) {
    case "no-documents":
      return { name: "example", apply: () => loadExample(firstExample(t.language)) };
    case "no-terms":
    case "empty-documents":
      return FOR_STEP[about.step];
    case "bad-pattern":
      return about.pattern === options.stripPattern ? undefined : unicodeWords;
    case "unspaced-text":
    case "unspaced-text-uncut":
      if (summary?.language === "ja") return { ...unicodeWords, name: "morphemes" };
      return about.code === "unspaced-text" ? undefined : unicodeWords;
    case "short-words-dropped":
    case "marks-cut-words":
      return unicodeWords;
    case "no-weights":
    case "zero-weights":
    case "negative-idf":
      return changing("smoothIdf", { options: { idf: "smooth" } });
    case "nothing-shared":
    case "isolated": {
      const stemmer = summary && STEMMERS[summary.language];
      return stemmer && options.stemmer === "none" ? changing("stem", { options: { stemmer } }) : undefined;
    }
    case "seeds-disagree":
      return changing("nextSeed", { clusters: { seed: clusters.seed + 1 } });
    default:
      return undefined;
  }
}

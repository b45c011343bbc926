/** Where the dictionaries lie in the site. The build scripts read this too. */
import type { DictionaryName } from "wordglass";

/** Browsers keep dictionaries for good, so any change to their content needs a new edition. */
const EDITION = 1;

export const DICTIONARY_NAMES: DictionaryName[] = ["english-tags", "wordnet", "japanese", "korean"];

/** The files are gzipped, but some servers would unpack a name that said so. */
export const dictionaryPath = (name: DictionaryName): string => `dictionaries/${name}-${EDITION}.bin`;

export const DICTIONARY_CACHE = "wordglass-dictionaries";

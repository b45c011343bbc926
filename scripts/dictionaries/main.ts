/** Builds the dictionary named on the command line, in a process of its own. */
import type { DictionaryName } from "wordglass";
import { buildDictionaries } from "./index.ts";

await buildDictionaries(process.argv.slice(2) as DictionaryName[]);

import { useState } from "preact/hooks";

/** How many terms of a long sum are listed at first, and how many more at each click. */
const FIRST_TERMS = 7;
const MORE_TERMS = 40;

/** How many terms to list of the sum that explains `about`, and how to ask for more. */
export function useLonger(about: unknown): [most: number, onMore: () => void] {
  const [longer, setLonger] = useState({ about, most: FIRST_TERMS });
  const most = longer.about === about ? longer.most : FIRST_TERMS;
  return [most, () => setLonger({ about, most: most + MORE_TERMS })];
}

/** Every word on the page comes from a catalogue. The English one gives the shape of them all. */

import { en } from "./en/index.ts";

export type Messages = typeof en;

export const t: Messages = en;

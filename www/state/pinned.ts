import { batch } from "@preact/signals";
import type { Compared, Settings } from "wordglass";
import { compared } from "./compared.ts";
import { kept } from "./kept.ts";
import { ownChanges, settings } from "./settings.ts";

export interface Pin {
  settings: Settings;
  compared: Compared;
}

/** The settings that the present ones are compared with. */
export const pinned = kept<Pin | null>("pinned", null);

export function togglePin(): void {
  pinned.value = pinned.value ? null : { settings: settings.value, compared: compared.value };
}

export function returnTo(pin: Pin): void {
  batch(() => {
    ownChanges.value = pin.settings;
    compared.value = pin.compared;
  });
}

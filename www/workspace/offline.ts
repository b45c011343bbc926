/**
 * Working with no network. The service worker keeps one whole version of the site, and a newer one
 * waits until every tab of the old one has closed: so files never mix, and no class is interrupted.
 */
import { signal } from "@preact/signals";
import { isKept, obtain } from "../dictionaries/download.ts";
import { DICTIONARY_NAMES } from "../dictionaries/files.ts";
import { pending } from "../engine/client.ts";

export const updateWaits = signal(false);

/** Until the first result is on the page, the line is left to what that needs. */
const firstResult = new Promise<void>((resolve) => {
  let asked = false;
  pending.subscribe((count) => {
    if (asked && count === 0) resolve();
    asked = count > 0;
  });
});

/** Whether the site is kept. Browsers only allow that over HTTPS or on localhost. */
export async function keepSite(): Promise<boolean> {
  await firstResult;
  const registration =
    import.meta.env.PROD && (await navigator.serviceWorker?.register("sw.js").catch(() => undefined));
  if (!registration) return false;
  const coming = registration.installing;
  if (coming) await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  updateWaits.value = registration.active !== null && registration.waiting !== null;
  return (registration.active ?? registration.waiting) !== null;
}

export async function isPrepared(): Promise<boolean> {
  const site = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return Boolean(site?.active) && (await Promise.all(DICTIONARY_NAMES.map(isKept))).every(Boolean);
}

/** Fetches all that the page could ever ask for, and says whether all of it is now kept. */
export async function prepare(): Promise<boolean> {
  if (!(await keepSite())) return false;
  for (const name of DICTIONARY_NAMES) if (!(await isKept(name))) await obtain(name);
  await navigator.serviceWorker.ready;
  void navigator.storage?.persist();
  return isPrepared();
}

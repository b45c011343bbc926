/** How this reader likes the page, which is no part of their work and goes into no link. */

/** Other sites may share our origin, so all our keys start with this. */
export const PREFIX = "wordglass:";

/** Storage that is forbidden has nothing in it. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export function preference(name: string): string | null {
  return storedKeys().includes(PREFIX + name) ? localStorage.getItem(PREFIX + name) : null;
}

/** A preference that cannot be stored lasts until the page closes. */
export function prefer(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {}
}

import type { JSX } from "preact";

/** A thin bar, filled to a `share` from 0 to 1. */
export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="bar">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

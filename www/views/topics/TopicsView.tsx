import type { JSX } from "preact";

export function TopicsView(): JSX.Element {
  return <section />;
}

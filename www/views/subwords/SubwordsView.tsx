import type { JSX } from "preact";
export function SubwordsView(): JSX.Element {
  return <section />;
}

import type { JSX } from "preact";

export function WordVectorsView(): JSX.Element {
  return <section />;
}

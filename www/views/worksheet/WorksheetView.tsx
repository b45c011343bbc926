import type { JSX } from "preact";

export function WorksheetView(): JSX.Element {
  return <section />;
}

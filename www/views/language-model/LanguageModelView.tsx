import type { JSX } from "preact";

export function LanguageModelView(): JSX.Element {
  return <section />;
}

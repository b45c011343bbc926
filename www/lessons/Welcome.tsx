import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { progress } from "./progress.ts";

/** What the first screen says to someone who has never heard of any of this. */
export function Welcome(): JSX.Element | null {
  const words = t.lessons.welcome;
  if (progress.value) return null;
  return (
    <section class="welcome">
      <h3>{words.title}</h3>
      <p>{words.idea}</p>
      <ol>
        {words.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <a class="button primary" href="#/tokens?lesson=words">
        {words.start}
      </a>
    </section>
  );
}

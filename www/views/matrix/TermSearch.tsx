import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Arrangement, FoundTerm } from "wordglass";
import { useAnswer } from "../../engine/use-answer.ts";
import { t } from "../../locales/index.ts";

interface Props {
  arrangement: Arrangement;
  onFound: (term: FoundTerm) => void;
}

/** A search box that lists the terms that contain what is typed. Enter takes the first. */
export function TermSearch({ arrangement, onFound }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const [entered, setEntered] = useState(false);
  const { answer, stale } = useAnswer("findTerms", query.trim() ? { arrangement, query } : null);

  const take = (term: FoundTerm): void => {
    setQuery("");
    onFound(term);
  };
  // Enter may come before the answer to what was typed.
  useLayoutEffect(() => {
    if (!entered || stale) return;
    setEntered(false);
    if (answer?.terms[0]) take(answer.terms[0]);
  });

  return (
    <div class="term-search">
      <input
        type="search"
        aria-label={t.matrix.find}
        placeholder={t.matrix.find}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={(event) => setEntered(event.key === "Enter" && !event.isComposing)}
      />
      {answer && (
        <ul class="floating">
          {answer.terms.map((found) => (
            <li key={found.term}>
              <button type="button" onClick={() => take(found)}>
                <span class="words">{found.term}</span> <small>{t.matrix.inDocuments(found.documents)}</small>
              </button>
            </li>
          ))}
          {answer.terms.length === 0 && <li class="gloss">{t.matrix.notFound}</li>}
        </ul>
      )}
    </div>
  );
}

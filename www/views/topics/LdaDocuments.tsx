/** A few documents, with each word in the colour of its topic, and their mixtures. */

import type { JSX, TargetedKeyboardEvent } from "preact";
import type { LdaDocument, LdaStretch, LdaSweep } from "wordglass";
import { unnumbered } from "../../documents/unnumbered.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { pickDocument, pickedDocument, pickedTerm, toggleDocument } from "../../state/selection.ts";
import { ClusterMark } from "../../ui/ClusterMark.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Section } from "../../ui/Section.tsx";
import { why } from "./state.ts";
import { inColour } from "./TopicCard.tsx";
import { TopicValue } from "./TopicValue.tsx";

/** How many documents are set out at a time. */
export const PAGE = 5;

/** A narrower part of a mixture has no room for its topic's number. */
const NUMBERED = 0.06;

export function ColouredWords({ now: { documents, corpus } }: { now: LdaSweep }): JSX.Element {
  const words = t.topics;
  const first = documents[0]?.excerpt.document ?? 0;
  const end = first + documents.length;
  return (
    <Section
      title={words.documents(first + 1, end, corpus.documents)}
      spot="topics-words"
      tools={
        <>
          <IconButton
            icon="previous"
            label={words.earlier}
            disabled={first === 0}
            onClick={() => pickDocument(first - PAGE)}
          />
          <IconButton
            icon="next"
            label={words.later}
            disabled={end === corpus.documents}
            onClick={() => pickDocument(end)}
          />
        </>
      }
    >
      <ol class="topic-documents">
        {documents.map((document) => (
          <Document key={document.excerpt.document} {...document} />
        ))}
      </ol>
      <p class="gloss">{documents[0]?.text ? words.wordsGloss : words.bagGloss}</p>
    </Section>
  );
}

/** Tab stops once in each document, and the arrow keys go from word to word. */
function moveFocus(event: TargetedKeyboardEvent<HTMLButtonElement>): void {
  const { previousElementSibling: before, nextElementSibling: after } = event.currentTarget;
  const next = { ArrowLeft: before, ArrowRight: after }[event.key];
  if (next instanceof HTMLElement) next.focus();
}

function Document({ excerpt: { document, text: summary }, mixture, text }: LdaDocument): JSX.Element {
  const words = t.topics;
  const firstWord = text?.findIndex(({ kind }) => kind === "word");
  const stretch = (piece: LdaStretch, index: number): JSX.Element | string => {
    if (piece.kind === "plain") return index === 0 ? unnumbered({ document, text: piece.text }) : piece.text;
    const { text, term, occurrence, topic, moved } = piece;
    return (
      <button
        key={index}
        type="button"
        class={["topic-word", moved && "moved", term === pickedTerm.value && "chosen"].filter(Boolean).join(" ")}
        style={inColour(topic)}
        tabIndex={index === firstWord ? 0 : -1}
        title={words.wordIn(text, topic)}
        onKeyDown={moveFocus}
        onClick={() => why({ lda: { kind: "stay", document, term, occurrence } })}
      >
        {text}
        <sub>{topic + 1}</sub>
      </button>
    );
  };
  return (
    <li>
      <button
        type="button"
        class={pickedDocument.value === document ? "number picked" : "number"}
        aria-label={words.mixtureOf(document)}
        aria-pressed={pickedDocument.value === document}
        onClick={() => toggleDocument(document)}
      >
        {document + 1}
      </button>
      <p class={text ? undefined : "words"}>{text?.map(stretch) ?? summary}</p>
      <span class="mixture" aria-hidden="true">
        {mixture.map((share, topic) => (
          <span key={topic} style={{ ...inColour(topic), width: `${100 * share}%` }}>
            {share > NUMBERED && topic + 1}
          </span>
        ))}
      </span>
    </li>
  );
}

/** The picked document's mixture in numbers. It is also the key to the colours. */
export function Mixture({ now: { documents, topics } }: { now: LdaSweep }): JSX.Element | null {
  const shown = documents.find(({ excerpt }) => excerpt.document === pickedDocument.value) ?? documents[0];
  if (!shown) return null;
  const [words, { document }] = [t.topics, shown.excerpt];
  return (
    <Section
      title={words.mixtureOf(document)}
      spot="topics-mixture"
      csv={() => [[words.topicColumn, words.share], ...shown.mixture.map((share, topic) => [topic + 1, share])]}
    >
      <ol class="topic-list">
        {shown.mixture.map((share, topic) => (
          <li key={topic}>
            <ClusterMark cluster={topic} />
            <span class="number">{topic + 1}</span>
            <span class="words">
              {topics[topic]?.terms
                .slice(0, 3)
                .map(({ term }) => term)
                .join(", ")}
            </span>
            <TopicValue number={{ lda: { kind: "share", document, topic } }} value={share} format={decimal} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

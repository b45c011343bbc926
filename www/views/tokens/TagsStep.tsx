import type { ComponentChildren, JSX } from "preact";
import { type Piece, type TagFilter, type TagGroup, toggleTag } from "wordglass";
import { t } from "../../locales/index.ts";
import { FlagSwitch, useTokenizer } from "../../settings/WordControls.tsx";
import { change } from "../../state/settings.ts";
import { useSummary } from "../../state/summary.ts";
import { Segmented } from "../../ui/controls.tsx";
import { Pieces, usePieces } from "./Pieces.tsx";
import { Foot } from "./paging.tsx";
import { StepFrame, StepSettings } from "./StepFrame.tsx";

/** A tag in plain words. Fused morphemes have one for each. */
export function glossOf(tag: string): string {
  const glosses: Record<string, string | undefined> = t.tags.glosses;
  return tag
    .split("+")
    .map((part) => glosses[part] ?? glosses[part.split("-")[0] ?? ""] ?? part)
    .join(" + ");
}

const setTags = (tags: TagFilter): void => change({ languageTags: false, options: { tags } });

function tagged({ text, word, tag, dropped }: Piece): ComponentChildren {
  if (!tag) return dropped ? <s class="dropped">{text}</s> : text;
  return (
    <span class={dropped ? "tagged out" : "tagged"}>
      <span>
        {dropped ? <s>{text || word}</s> : text || word}
        {text && word !== text.toLowerCase() && word !== text && <small> → {word}</small>}
      </span>
      <code>{tag}</code>
      <small>{glossOf(tag)}</small>
    </span>
  );
}

/** Each word's part of speech, and the filter that keeps some of them. */
export function TagsStep(): JSX.Element {
  const [summary, latest, [tokenizer, choose]] = [useSummary(), usePieces("tags"), useTokenizer()];
  const [filter, language, words] = [summary?.options.tags ?? "all", summary?.language ?? "en", t.pipeline];
  const morphemes = tokenizer === "morphemes-ko" || tokenizer === "morphemes-ja";
  if (language !== "en" && !morphemes) {
    return (
      <StepFrame latest={latest}>
        <p class="empty">
          {language === "pt" ? words.noTagger : words.tagsNeedMorphemes}{" "}
          {language !== "pt" && (
            <button type="button" class="link" onClick={() => choose(`morphemes-${language}`)}>
              {t.remedies.morphemes}
            </button>
          )}
        </p>
      </StepFrame>
    );
  }
  const sets = t.settings.tagSets;
  const controls = (
    <>
      <Segmented
        label={t.settings.tags}
        choices={morphemes ? { words: sets.words, content: sets.content } : { all: sets.all, content: sets.content }}
        value={Array.isArray(filter) ? undefined : filter}
        onChange={setTags}
      />
      <FlagSwitch flag="keepNegators" />
    </>
  );
  const side = (
    <StepSettings title={t.settings.tags}>
      {latest.answer?.tags.map((group) => (
        <Group key={group.partOfSpeech} {...group} onToggle={(name) => setTags(toggleTag(filter, name))} />
      ))}
    </StepSettings>
  );
  return (
    <StepFrame latest={latest} controls={controls} side={side}>
      <Pieces small page={latest.answer} word={tagged} />
      <Foot />
    </StepFrame>
  );
}

function Group({ partOfSpeech, tags, onToggle }: TagGroup & { onToggle: (name: string) => void }): JSX.Element {
  const all = tags.every(({ kept }) => kept);
  return (
    <div class="tag-group">
      <label>
        <input
          type="checkbox"
          checked={all}
          indeterminate={!all && tags.some(({ kept }) => kept)}
          onChange={() => onToggle(partOfSpeech)}
        />
        {t.tags.classes[partOfSpeech]}
      </label>
      {tags.map(({ tag, example, kept }) => (
        <button
          key={tag}
          type="button"
          aria-pressed={kept}
          title={t.pipeline.suchAs(glossOf(tag), example)}
          onClick={() => onToggle(tag)}
        >
          {tag}
        </button>
      ))}
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Notice } from "wordglass";
import { PinnedPanel } from "../compare/PinnedPanel.tsx";
import { DictionaryStatus } from "../dictionaries/DictionaryStatus.tsx";
import type { Latest } from "../engine/use-answer.ts";
import { type ExplainContext, ExplanationPanel } from "../explain/ExplanationPanel.tsx";
import { t } from "../locales/index.ts";
import { PickedTerm } from "../settings/PickedTerm.tsx";
import { explained, hidden } from "../state/explanation.ts";
import { pinned, togglePin } from "../state/pinned.ts";
import { pickedTerm } from "../state/selection.ts";
import { bound } from "./bound.ts";
import { Switch } from "./controls.tsx";
import { Icon } from "./Icon.tsx";
import { Notices, ProblemMessage } from "./Messages.tsx";
import { PythonDialog, type ScriptSource } from "./PythonDialog.tsx";

interface Props {
  title: string;
  /** The switch between its modes. It stands over all else, so that it stays put as they change. */
  modes?: ComponentChildren;
  /** One sentence on what the view shows. */
  lead: string;
  /** The few controls that matter. */
  controls?: ComponentChildren;
  /** The rest of them. */
  more?: ComponentChildren;
  /** The answer that the picture is drawn from. */
  latest: Latest<unknown>;
  notices?: Notice[];
  /** What the view itself puts in the side panel. */
  side?: ComponentChildren;
  /** Whether that holds settings, which must stay within reach when they cause a problem. */
  settingsInSide?: boolean;
  /** Whether the view works on every word, so that the stop list has no place in it. */
  allWords?: boolean;
  /** A working that the view makes itself, which comes first there. */
  working?: ComponentChildren;
  /** The hint in the side panel while nothing is explained, if not the usual one. */
  hint?: string;
  context?: ExplainContext;
  /** What "Copy as Python" reproduces. */
  script?: ScriptSource;
  children: ComponentChildren;
}

/** What every view has: a sentence, controls, the picture, notices, the side panel and the tools. */
export function ViewFrame({
  title,
  modes,
  lead,
  controls,
  more,
  latest,
  notices = [],
  side,
  settingsInSide = false,
  allWords = false,
  working,
  hint,
  context,
  script,
  children,
}: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const panel = useId();
  const [subject, pin] = [explained.value, pinned.value];
  return (
    <>
      <section class="view" aria-label={title}>
        {modes}
        <h2 class="lead">{lead}</h2>
        <div class="toolbar" hidden={!controls && !more} data-spot="controls">
          {controls}
          {more && (
            <button
              type="button"
              class="button more-button"
              aria-expanded={open}
              aria-controls={panel}
              onClick={() => setOpen(!open)}
            >
              <Icon name="sliders" />
              {t.settings.more}
            </button>
          )}
        </div>
        <div id={panel} class="more" hidden={!open}>
          {open && more}
        </div>
        <DictionaryStatus />
        <div data-spot="picture" class={latest.stale ? "picture stale" : "picture"}>
          {latest.problem ? <ProblemMessage problem={latest.problem} /> : children}
          <Notices notices={notices} />
        </div>
      </section>
      <div class="side">
        {subject && <ExplanationPanel subject={subject} context={context} />}
        {!latest.problem && working}
        {!allWords && pickedTerm.value !== null && <PickedTerm term={pickedTerm.value} />}
        {pin && <PinnedPanel pin={pin} />}
        {(!latest.problem || settingsInSide) && side}
        {hint !== "" && <p class="hint">{hint ?? t.explain.hint}</p>}
      </div>
      {script && <Tools script={script} />}
    </>
  );
}

function Tools({ script }: { script: ScriptSource }): JSX.Element {
  const [python, setPython] = useState(false);
  return (
    <div class="toolbar tools">
      <Switch label={t.pin.hide} gloss={t.pin.hideGloss} {...bound(hidden)} />
      <Switch label={t.pin.pin} gloss={t.pin.pinGloss} value={pinned.value !== null} onChange={togglePin} />
      <button type="button" class="link" onClick={() => setPython(true)}>
        {t.python.open}
      </button>
      {python && <PythonDialog question={script} onClose={() => setPython(false)} />}
    </div>
  );
}

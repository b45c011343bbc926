import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Notice } from "wordglass";
import type { Latest } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { Notices, ProblemMessage } from "./Messages.tsx";

interface Props {
  title: string;
  /** One sentence on what the view shows. */
  lead: string;
  /** The few controls that matter. */
  controls: ComponentChildren;
  /** The rest of them. */
  more?: ComponentChildren;
  /** The answer that the picture is drawn from. */
  latest: Latest<unknown>;
  notices?: Notice[];
  children: ComponentChildren;
}

/** What every view has: a sentence, controls, the picture and notices. */
export function ViewFrame({ title, lead, controls, more, latest, notices = [], children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const panel = useId();
  return (
    <section class="view" aria-label={title}>
      <h2 class="lead">{lead}</h2>
      <div class="toolbar">
        {controls}
        {more && (
          <button
            type="button"
            class="button more-button"
            aria-expanded={open}
            aria-controls={panel}
            onClick={() => setOpen(!open)}
          >
            {t.settings.more}
          </button>
        )}
      </div>
      <div id={panel} class="more" hidden={!open}>
        {open && more}
      </div>
      <div class={latest.stale ? "picture stale" : "picture"}>
        {latest.problem ? <ProblemMessage problem={latest.problem} /> : children}
        <Notices notices={notices} />
      </div>
    </section>
  );
}

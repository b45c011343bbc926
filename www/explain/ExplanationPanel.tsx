import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Angle, Evidence, Explained, ExplainQuestion, Figure, Subject } from "wordglass";
import { useAnswer } from "../engine/use-answer.ts";
import { plain, significant } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { wordKind } from "../locales/types.ts";
import { closeExplanation, trail } from "../state/explanation.ts";
import { useSummary } from "../state/summary.ts";
import { Chart } from "../ui/chart/Chart.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { MatchMyNumber, OtherConventions } from "./Conventions.tsx";
import { NamingContext, nameOf, naming } from "./naming.ts";
import { Working } from "./Working.tsx";
import "./explain.css";

/** What the view is showing, which says whose number a subject is. */
export type ExplainContext = Pick<ExplainQuestion, "query" | "texts" | "steps">;

/** How many terms of a long sum are listed at first, and how many more at each click. */
const FIRST_TERMS = 7;
const MORE_TERMS = 40;

const HAS_CONVENTIONS: Subject["kind"][] = ["tf", "idf", "weight", "pair"];

export function ExplanationPanel({ subject, context }: { subject: Subject; context?: ExplainContext }): JSX.Element {
  const [longer, setLonger] = useState({ subject, most: FIRST_TERMS });
  const most = longer.subject === subject ? longer.most : FIRST_TERMS;
  const { answer, problem, stale } = useAnswer("explain", { subject, most, ...context });
  const documents = useSummary()?.documents;
  const query = context?.query === undefined ? undefined : documents;

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
    // The link that was followed is about to go, and would take the keyboard's place with it.
    if (panel.current?.contains(document.activeElement)) panel.current.focus({ preventScroll: true });
  }, [subject]);

  const value = answer?.explanation.value;
  const ofCorpus = !("a" in subject ? [subject.a, subject.b] : ["document" in subject && subject.document]).includes(
    query ?? -1,
  );
  return (
    <section ref={panel} class="explanation" aria-label={t.explain.panel} tabIndex={-1}>
      <header>
        {trail.value.length > 1 && (
          <IconButton
            icon="previous"
            label={t.explain.back}
            onClick={() => {
              trail.value = trail.value.slice(0, -1);
            }}
          />
        )}
        <h3 aria-live="polite">
          {value === undefined
            ? t.explain.panel
            : t.explain.why(value === null ? t.chart.undefined : significant(value))}
        </h3>
        <IconButton icon="close" label={t.explain.close} onClick={closeExplanation} />
      </header>
      {problem && <ProblemMessage problem={problem} />}
      <NamingContext.Provider value={naming(query, context?.steps?.data === "practice")}>
        {answer && (
          <div class={stale ? "stale" : undefined}>
            <Body {...answer} onMore={() => setLonger({ subject, most: most + MORE_TERMS })} />
          </div>
        )}
      </NamingContext.Provider>
      {answer && ofCorpus && HAS_CONVENTIONS.includes(subject.kind) && (
        <>
          <MatchMyNumber subject={subject} />
          <OtherConventions subject={subject} />
        </>
      )}
    </section>
  );
}

function Body({ explanation, evidence, angle, onMore }: Explained & { onMore: () => void }): JSX.Element {
  const { subject, value } = explanation;
  return (
    <>
      <p class="subject">{nameOf(subject, useContext(NamingContext))}</p>
      <Working explanation={explanation} onMore={onMore} />
      <p class="gloss">{value === null ? t.explain.undefined : wordKind(t.explain.glosses, subject)}</p>
      {evidence.length > 0 && (
        <ul class="evidence">
          {evidence.map((each) => (
            <Lit key={each.document} {...each} />
          ))}
        </ul>
      )}
      {subject.kind === "df" && (value ?? 0) > evidence.length && (
        <p class="gloss">{t.explain.firstDocuments(evidence.length, value ?? 0)}</p>
      )}
      {angle && "a" in subject && <AngleChart angle={angle} a={subject.a} b={subject.b} />}
    </>
  );
}

function Lit({ document, stretches }: Evidence): JSX.Element {
  return (
    <li>
      <span class="number">{useContext(NamingContext).short(document)}</span>
      <span>{stretches.map((words, index) => (index % 2 === 1 ? <mark key={index}>{words}</mark> : words))}</span>
    </li>
  );
}

function AngleChart({ angle, a, b }: { angle: Angle; a: number; b: number }): JSX.Element {
  const { long } = useContext(NamingContext);
  const [first, second] = [long(a), long(b)];
  const figure = useMemo((): Figure => ({ angle: { ...angle, names: [first, second] } }), [angle, first, second]);
  const rows = [
    [t.explain.degrees, plain(angle.degrees)],
    [t.explain.lengthOf(first), plain(angle.lengths[0])],
    [t.explain.lengthOf(second), plain(angle.lengths[1])],
  ];
  return (
    <Chart name={t.explain.angle} figure={figure} height={11} table={() => ({ head: t.explain.angleHead, rows })} />
  );
}

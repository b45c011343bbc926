import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Angle, Evidence, Explained, ExplainQuestion, Figure, Subject } from "wordglass";
import { unnumbered } from "../documents/unnumbered.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { plain, significant } from "../locales/format.ts";
import { t } from "../locales/index.ts";
import { wordKind } from "../locales/types.ts";
import { closeExplanation, trail } from "../state/explanation.ts";
import { useSummary } from "../state/summary.ts";
import { Chart } from "../ui/chart/Chart.tsx";
import { ProblemMessage } from "../ui/Messages.tsx";
import { MatchMyNumber, OtherConventions } from "./Conventions.tsx";
import { NamingContext, nameOf, naming } from "./naming.ts";
import { useLonger } from "./use-longer.ts";
import { written } from "./Value.tsx";
import { WhyPanel } from "./WhyPanel.tsx";
import { Working } from "./Working.tsx";

/** What the view is showing, which says whose number a subject is. */
export type ExplainContext = Pick<ExplainQuestion, "query" | "texts" | "steps">;

const HAS_CONVENTIONS: Subject["kind"][] = ["tf", "idf", "weight", "pair"];

export function ExplanationPanel({ subject, context }: { subject: Subject; context?: ExplainContext }): JSX.Element {
  const [most, onMore] = useLonger(subject);
  const { answer, problem, stale } = useAnswer("explain", { subject, most, ...context });
  const documents = useSummary()?.documents;
  const query = context?.query === undefined ? undefined : documents;

  const names = naming(query, context?.steps?.data === "practice");
  const back = (): void => {
    trail.value = trail.value.slice(0, -1);
  };
  const ofCorpus = !("a" in subject ? [subject.a, subject.b] : ["document" in subject && subject.document]).includes(
    query ?? -1,
  );
  return (
    <WhyPanel
      value={answer && written(answer.explanation.value, significant)}
      subject={answer && nameOf(answer.explanation.subject, names)}
      about={subject}
      onBack={trail.value.length > 1 ? back : undefined}
      onClose={closeExplanation}
    >
      {problem && <ProblemMessage problem={problem} />}
      <NamingContext.Provider value={names}>
        {answer && (
          <div class={stale ? "stale" : undefined}>
            <Body {...answer} onMore={onMore} />
          </div>
        )}
      </NamingContext.Provider>
      {answer && ofCorpus && HAS_CONVENTIONS.includes(subject.kind) && (
        <>
          <MatchMyNumber subject={subject} />
          <OtherConventions subject={subject} />
        </>
      )}
    </WhyPanel>
  );
}

function Body({ explanation, evidence, angle, onMore }: Explained & { onMore: () => void }): JSX.Element {
  const { subject, value } = explanation;
  return (
    <>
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

function Lit({ document, stretches: [opening = "", ...rest] }: Evidence): JSX.Element {
  return (
    <li>
      <span class="number">{useContext(NamingContext).short(document)}</span>
      <span>
        {unnumbered({ document, text: opening })}
        {rest.map((words, index) => (index % 2 === 0 ? <mark key={index}>{words}</mark> : words))}
      </span>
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

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { DocumentsPane } from "../documents/DocumentsPane.tsx";
import { DropZone } from "../documents/DropZone.tsx";
import { pending } from "../engine/client.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { LessonCard } from "../lessons/LessonCard.tsx";
import { progress } from "../lessons/progress.ts";
import { language, t } from "../locales/index.ts";
import { resetKept } from "../state/kept.ts";
import { route } from "../state/route.ts";
import { SummaryContext } from "../state/summary.ts";
import { VIEWS, type View } from "../views/index.ts";
import { Banners } from "../workspace/Banners.tsx";
import "../workspace/workspace.css";
import { useFollowLanguage } from "../settings/follow-language.ts";
import { opened } from "../workspace/capture.ts";
import { Header } from "./Header.tsx";
import { ProgressBar } from "./ProgressBar.tsx";

const busy = computed(() => (pending.value > 0 ? "true" : "false"));

/** Components read their words as they render, so another language starts them all anew. */
export function App(): JSX.Element {
  return <Page key={language.value} />;
}

function Page(): JSX.Element {
  const view = VIEWS.find(({ path }) => path === route.value) ?? VIEWS[0];
  useEffect(() => {
    document.title = `${view.title()} · ${t.app.name}`;
  }, [view]);

  const summary = useAnswer("summary");
  useFollowLanguage(summary.stale ? undefined : summary.answer?.language, opened.value);
  return (
    <SummaryContext.Provider value={summary}>
      <Header current={view} />
      <Banners inLesson={progress.value !== null} />
      <div class="workspace">
        <div class="left">
          {progress.value && <LessonCard now={progress.value} />}
          <DocumentsPane />
        </div>
        <Main view={view} />
      </div>
      <DropZone />
    </SummaryContext.Provider>
  );
}

/** A link can hold anything as a view's state, so a view that fails takes nothing else with it. */
function Main({ view }: { view: View }): JSX.Element {
  const [error, recover] = useErrorBoundary();
  const reset = (): void => {
    resetKept();
    recover();
  };
  return (
    <main aria-busy={busy}>
      <ProgressBar />
      {error ? (
        <p class="empty" role="alert">
          {t.app.broken}{" "}
          <button type="button" class="link" onClick={reset}>
            {t.app.resetViews}
          </button>
        </p>
      ) : (
        <view.Component />
      )}
    </main>
  );
}

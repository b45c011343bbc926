import type { JSX } from "preact";
import { unnumbered } from "../documents/unnumbered.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { clusterName } from "../state/cluster-names.ts";

/** What a map says of the document under the pointer. */
export function DocumentTip({ document, cluster }: { document: number; cluster?: number }): JSX.Element {
  const { answer, stale } = useAnswer("excerpts", { first: document, count: 1 });
  const excerpt = stale ? undefined : answer?.excerpts[0];
  return (
    <>
      <strong>
        {[t.documents.one(document), cluster !== undefined && clusterName(cluster), excerpt?.label]
          .filter(Boolean)
          .join(" · ")}
      </strong>
      {excerpt && unnumbered(excerpt)}
    </>
  );
}

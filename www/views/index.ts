/** The views, in the order of the header. A new view is one folder and one line here. */

import type { FunctionComponent } from "preact";
import { t } from "../locales/index.ts";
import { ClustersView } from "./clusters/ClustersView.tsx";
import { EditDistanceView } from "./edit-distance/EditDistanceView.tsx";
import { LanguageModelView } from "./language-model/LanguageModelView.tsx";
import { MatrixView } from "./matrix/MatrixView.tsx";
import { SimilarityView } from "./similarity/SimilarityView.tsx";
import { SubwordsView } from "./subwords/SubwordsView.tsx";
import { TokensView } from "./tokens/TokensView.tsx";
import { TopicsView } from "./topics/TopicsView.tsx";
import { WordVectorsView } from "./word-vectors/WordVectorsView.tsx";
import { WorksheetView } from "./worksheet/WorksheetView.tsx";

export interface View {
  /** Its address after `#/`. Teachers put these in slides, so they never change. */
  path: string;
  title: () => string;
  /** A step of the pipeline follows from the one before; the others stand apart, or are reached from a menu. */
  place: "step" | "apart" | "further" | "lessons";
  Component: FunctionComponent;
}

export const VIEWS: [View, ...View[]] = [
  { path: "tokens", title: () => t.tokens.title, place: "step", Component: TokensView },
  { path: "matrix", title: () => t.matrix.title, place: "step", Component: MatrixView },
  { path: "similarity", title: () => t.similarity.title, place: "step", Component: SimilarityView },
  { path: "clusters", title: () => t.clusters.title, place: "step", Component: ClustersView },
  { path: "edit-distance", title: () => t.editDistance.title, place: "apart", Component: EditDistanceView },
  { path: "subwords", title: () => t.subwords.title, place: "further", Component: SubwordsView },
  { path: "language-model", title: () => t.languageModel.title, place: "further", Component: LanguageModelView },
  { path: "topics", title: () => t.topics.title, place: "further", Component: TopicsView },
  { path: "word-vectors", title: () => t.wordVectors.title, place: "further", Component: WordVectorsView },
  { path: "worksheet", title: () => t.worksheet.title, place: "lessons", Component: WorksheetView },
];

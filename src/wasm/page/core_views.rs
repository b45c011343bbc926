//! The questions of the five core views.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::workbench::{JsWorkbench, questions};
use crate::chart::Tile;
use crate::cluster::ElbowCurve;
use crate::explain::Subject;
use crate::wasm::convert::{out, read};
use crate::workbench::*;

questions! {
    summary: summary() -> Summary;
    opened: opened() -> Opened;
    excerpts: excerpts(Range) -> Excerpts;
    text: text(Which) -> Excerpt;
    sentences: sentences(Trial) -> SentencesPage;
    filesInUse: files_in_use() -> FilesInUse;
    cuts: cuts(Trial) -> Cuts;
    stems: stems(Trial) -> Stems;
    termWords: term_words(TermQuestion) -> TermWords;
    encoded: encoded(EncodingQuestion) -> Encoded;
    morphemes: morphemes() -> Morphemes;
    tokens: tokens(TokensQuestion) -> TokensPage;
    matrixTile: matrix_tile(MatrixQuestion) -> Tile;
    findTerms: find_terms(TermSearch) -> FoundTerms;
    similarityTile: similarity_tile(SimilarityQuestion) -> Tile;
    neighbours: neighbours(NeighboursQuestion) -> Neighbours;
    edits: edits(EditQuestion) -> Edits;
    elbow: elbow() -> ElbowCurve;
    clusters: clusters() -> Clusters;
    members: members(MembersQuestion) -> Excerpts;
    vocabulary: vocabulary() -> Vocabulary;
    silhouettes: silhouettes() -> SilhouetteCurve;
    quality: quality() -> Quality;
    reading: reading(ReadingQuestion) -> Reading;
    membership: membership(Candidate) -> Membership;
    branches: branches() -> Branches;
    tsneFrame: tsne_frame(TsneQuestion) -> TsneFrame;
    steps: steps(StepsQuestion) -> Frame;
    cellStep: cell_step(CellStepQuestion) -> CellStep;
    explain: explain(ExplainQuestion) -> Explained;
    conventions: conventions(Subject) -> Conventions;
    matches: matches(MatchQuestion) -> Matches;
    moved: moved(PinnedQuestion) -> Moved;
    movedClusters: moved_clusters(Settings) -> MovedClusters;
    related: related(RelatedQuestion) -> Related;
    suggest: suggest(Spelling) -> Suggestions;
    script: script(ScriptQuestion) -> Script;
}

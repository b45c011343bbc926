//! The questions of the further views, and of the worksheet.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::workbench::{JsWorkbench, questions};
use crate::wasm::convert::{out, read};
use crate::workbench::embedding::*;
use crate::workbench::language_model::*;
use crate::workbench::subwords::*;
use crate::workbench::topics::*;
use crate::workbench::worksheet::Worksheet;
use crate::workbench::{Outcome, Script};

questions! {
    subwordCurve: subword_curve(SubwordTraining) -> SubwordCurve;
    subwordStep: subword_step(SubwordStepQuestion) -> SubwordStep;
    pairSources: pair_sources(PairSourcesQuestion) -> PairSources;
    unseenCuts: unseen_cuts(UnseenQuestion) -> UnseenCuts;

    lmCorpus: lm_corpus() -> LmCorpus;
    lmChain: lm_chain(ChainQuestion) -> ChainRule;
    lmGenerated: lm_generated(GenerationQuestion) -> Generated;
    lmCurve: lm_curve(PerplexityQuestion) -> PerplexityCurve;
    lmNeural: lm_neural(NeuralQuestion) -> NeuralEpoch;
    lmProofread: lm_proofread(ProofreadQuestion) -> Proofread;
    lmScript: lm_script(LmScriptQuestion) -> Script;

    lsaTopics: lsa_topics(LsaModel) -> LsaTopics;
    lsaTiles: lsa_tiles(LsaModel) -> LsaTiles;
    lsaNeighbours: lsa_neighbours(LsaQuestion) -> LsaNeighbours;
    lsaWorking: lsa_working(LsaWorkingQuestion) -> TopicWorking;
    lsaScript: lsa_script(LsaQuestion) -> Script;
    ldaSweep: lda_sweep(LdaSweepQuestion) -> LdaSweep;
    ldaWorking: lda_working(LdaWorkingQuestion) -> TopicWorking;
    ldaScript: lda_script(LdaRun) -> Script;

    vectorCorpus: vector_corpus(VectorTraining) -> VectorCorpus;
    vectorPair: vector_pair(PairQuestion) -> PairStep;
    vectorFrame: vector_frame(VectorFrameQuestion) -> VectorFrame;
    vectorCounts: vector_counts(CountsQuestion) -> WindowCounts;
    vectorCell: vector_cell(WindowCellQuestion) -> WindowCell;
    vectorNeighbours: vector_neighbours(NearQuestion) -> NearWords;
    vectorMap: vector_map(WordMapQuestion) -> PlacedWords;
    vectorAnalogy: vector_analogy(AnalogyQuestion) -> Analogy;
    vectorDocuments: vector_documents(MeaningQuestion) -> Meanings;
    vectorCosine: vector_cosine(CosineQuestion) -> CosineWorking;
    vectorText: vector_text(VectorTextQuestion) -> VectorText;
    vectorScript: vector_script(VectorScriptQuestion) -> Script;

    worksheet: worksheet() -> Worksheet;
}

//! The workbench, for the page's worker.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Date;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{out, out_all, read};
use crate::Result;
use crate::chart::Tile;
use crate::cluster::ElbowCurve;
use crate::explain::Subject;
use crate::text::{Carried, DictionaryName, TagFilter};
use crate::workbench::*;

/// How long a slice of work lasts, in milliseconds. Between slices the worker hears its messages.
const SLICE: f64 = 25.0;

/// Unfinished work is thrown as its `Progress`, which unlike a failure is not an `Error`.
impl From<Interruption> for JsValue {
    fn from(interruption: Interruption) -> Self {
        match interruption {
            Interruption::Busy(progress) => out(&progress).into(),
            Interruption::Failed(error) => error.into(),
        }
    }
}

/// Part of the page, not of the public API.
#[wasm_bindgen(js_name = Workbench)]
pub struct JsWorkbench {
    pub(super) workbench: Workbench,
    deadline: Rc<Cell<f64>>,
}

#[wasm_bindgen(js_class = Workbench)]
impl JsWorkbench {
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let deadline = Rc::new(Cell::new(0.0));
        let seen = deadline.clone();
        Self { workbench: Workbench::new(move || Date::now() > seen.get()), deadline }
    }

    /// Adds a dictionary from its file.
    #[wasm_bindgen(js_name = loadDictionary)]
    pub fn load_dictionary(&mut self, file: &[u8]) -> Result<Ts<DictionaryName>> {
        Ok(out(&self.workbench.load_dictionary(file)?))
    }

    /// Sets the morphemes that came with the text.
    pub fn carry(&mut self, carried: Vec<Ts<Carried>>) -> Result<()> {
        self.workbench
            .carry(carried.into_iter().map(|one| read("carried", one)).collect::<Result<_>>()?);
        Ok(())
    }

    /// The dictionaries that work has gone without since the last call.
    #[wasm_bindgen(js_name = missedDictionaries)]
    pub fn missed_dictionaries(&self) -> Vec<Ts<DictionaryName>> {
        out_all(&self.workbench.missed_dictionaries())
    }

    /// Sets what the next question is about, and starts a slice.
    pub fn configure(&mut self, text: String, settings: Ts<Settings>) -> Result<()> {
        self.workbench.configure(text, read("settings", settings)?);
        self.deadline.set(Date::now() + SLICE);
        Ok(())
    }
}

/// Gives each of the workbench's questions a method that converts, asks and converts back.
macro_rules! questions {
    ($($js:ident: $name:ident($($question:ident)?) -> $answer:ident;)*) => {$(
        #[wasm_bindgen(js_class = Workbench)]
        impl JsWorkbench {
            #[wasm_bindgen(js_name = $js)]
            pub fn $name(&self $(, question: Ts<$question>)?) -> Outcome<Ts<$answer>> {
                Ok(out(&self.workbench.$name($(read::<$question>("question", question)?)?)?))
            }
        }
    )*};
}

pub(super) use questions;

questions! {
    summary: summary() -> Summary;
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

/// Part of the page, not of the public API. The settings that the page starts with.
#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings() -> Ts<Settings> {
    out(&Settings::default())
}

/// Part of the page, not of the public API. The words of a stop list.
#[wasm_bindgen(js_name = stopWords)]
pub fn stop_words(list: Ts<crate::text::StopWords>, keep_negators: bool) -> Result<Vec<String>> {
    Ok(read("list", list)?.words(keep_negators).into_iter().map(String::from).collect())
}

/// Part of the page, not of the public API. A filter with one class or tag switched.
#[wasm_bindgen(js_name = toggleTag)]
pub fn toggle_tag(filter: Ts<TagFilter>, name: &str) -> Result<Ts<TagFilter>> {
    Ok(out(&read("filter", filter)?.toggled(name)?))
}

/// Part of the page, not of the public API. The options that some settings give in one language.
#[wasm_bindgen(js_name = optionsFor, unchecked_return_type = "Required<Options>")]
pub fn options_for(settings: Ts<Settings>, language: Ts<crate::Language>) -> Result<JsValue> {
    Ok(super::convert::to_js(
        &read("settings", settings)?.options_for(&[read("language", language)?]),
    ))
}

/// Part of the page, not of the public API. Reads stored work, or throws its `WorkspaceFault`.
#[wasm_bindgen(js_name = parseWorkspace)]
pub fn parse_workspace(json: &str) -> Result<Ts<Workspace>, JsValue> {
    Workspace::parse(json).map(|workspace| out(&workspace)).map_err(|fault| out(&fault).into())
}

/// Part of the page, not of the public API. The version of the format of stored work.
#[wasm_bindgen(js_name = workspaceVersion)]
pub fn workspace_version() -> u32 {
    Workspace::VERSION
}

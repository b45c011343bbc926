//! The page's engine: the documents and settings go in, and each view asks for what it shows.
//!
//! Every stage is remembered, and long ones are worked out in slices. A question either returns
//! its answer or says how far the work has come, and is then simply asked again.
//!
//! ```
//! use wordglass::workbench::{Settings, Workbench};
//!
//! let mut workbench = Workbench::new(|| false);
//! workbench.configure("The sky is blue.\nThe sun is bright.".into(), Settings::default());
//! let summary = workbench.summary().unwrap();
//! assert_eq!((summary.documents, summary.terms), (2, 4));
//! ```

mod clusters;
mod dictionaries;
pub mod documents;
mod edits;
pub mod embedding;
mod explanations;
pub mod language_model;
mod matrix;
mod pinned;
mod pipeline;
mod related;
mod script;
mod settings;
mod shared;
mod similarity;
mod stage;
pub mod subwords;
mod summary;
pub mod topics;
mod vocabulary;
pub mod worksheet;
mod workspace;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub use clusters::{
    AxisTerms, Branches, Candidate, CloudWeight, ClusterCard, Clusters, DistinctiveTerm, Frame,
    KSource, Known, MembersQuestion, Membership, Pull, Quality, Reading, ReadingQuestion,
    SilhouetteCurve, StepData, StepStart, StepsQuestion, TopTerm, TsneFrame, TsneQuestion,
};
pub use dictionaries::Morphemes;
pub use documents::{Excerpt, Excerpts, Opened, Range, Which};
pub use edits::{CellStep, CellStepQuestion, EditQuestion, Edits};
pub use explanations::{Conventions, Evidence, ExplainQuestion, Explained, MatchQuestion, Matches};
pub use matrix::{
    Arrangement, FoundTerm, FoundTerms, MatrixQuestion, Quantity, TermOrder, TermSearch,
};
pub use pinned::{Moved, MovedClusters, MovedDocument, PinnedQuestion};
pub use pipeline::*;
pub use related::{Ranking, Related, RelatedQuestion, Spelling, Suggestions, UnknownWord};
pub use script::{ClusterExtra, Script, ScriptQuestion};
pub use settings::{ClusterSettings, ClusterSpace, Settings};
pub use shared::FilesInUse;
pub use similarity::{Compared, NeighbourRow, Neighbours, NeighboursQuestion, SimilarityQuestion};
pub use stage::{Interruption, Outcome, Progress, Work};
pub use summary::Summary;
pub use vocabulary::{Removal, Vocabulary};
pub use workspace::{StoredFile, Workspace, WorkspaceFault};

use crate::corpus::{Bag, Corpus, Source, Split};
use crate::explain::{Sample, Subject};
use crate::language::detect_languages;
use crate::text::{Dictionaries, WordOptions};
use crate::vectorize::{Counts, Tally, Tallying, TermOptions, TfIdf, Weighting};
use crate::{Error, Language, Limit, Options, Result, python};
use stage::{Clock, Stage};

/// The documents, the settings, and all that has been worked out from them.
pub struct Workbench {
    clock: Rc<dyn Fn() -> bool>,
    /// The documents of the opened files. Typed ones come after them.
    files: Corpus,
    sources: Vec<Source>,
    /// Their counts, if the files are a bag of words. Their texts are then only stand-ins.
    bag: Option<Arc<Bag>>,
    text: String,
    annotations: documents::Annotations,
    /// Word vectors from a file, which outlive any change of text.
    pretrained: embedding::Pretrained,
    settings: Settings,
    dictionaries: Dictionaries,
    documents: Stage<Split, Documents>,
    edits: Stage<EditQuestion, edits::Aligned>,
    practice: Stage<(), clusters::Practice>,
    /// The last map and clusters, which outlive a change of text.
    memory: RefCell<clusters::Memory>,
}

struct Documents {
    corpus: Corpus,
    language: Language,
    /// That one, and any others that the documents are clearly in.
    languages: Vec<Language>,
    tallied: Stage<WordOptions, Tallied>,
    /// The same documents under the pinned settings.
    pinned: Stage<(Settings, Dictionaries), Workbench>,
    /// Samples for the conventions side by side, and for matching a number.
    surveys: [Stage<(Subject, WordOptions), Vec<Sample>>; 2],
    edit_distances: Stage<String, Vec<Option<usize>>>,
    subwords: subwords::Stages,
    embedding: embedding::Stages,
    topics: topics::Stages,
    language_model: language_model::Stages,
}

struct Tallied {
    tally: Arc<Tally>,
    counted: Stage<TermOptions, Counted>,
}

struct Counted {
    counts: Counts,
    vectors: Stage<Weighting, Vectors>,
}

struct Vectors {
    model: TfIdf,
    arranged: Stage<Arrangement, matrix::Arranged>,
    pairs: Stage<Compared, similarity::Pairs>,
    space: Stage<bool, clusters::Space>,
}

impl Workbench {
    /// An empty workbench. Long work stops for breath whenever `out_of_time` says so.
    pub fn new(out_of_time: impl Fn() -> bool + 'static) -> Self {
        Self::with_clock(Rc::new(out_of_time))
    }

    fn with_clock(clock: Rc<dyn Fn() -> bool>) -> Self {
        Self {
            clock,
            files: Corpus::default(),
            sources: Vec::new(),
            bag: None,
            text: String::new(),
            annotations: Default::default(),
            pretrained: Default::default(),
            settings: Settings::default(),
            dictionaries: Dictionaries::making_do(),
            documents: Stage::default(),
            edits: Stage::default(),
            practice: Stage::default(),
            memory: RefCell::default(),
        }
    }

    /// Sets the typed text and the settings that later questions are about.
    pub fn configure(&mut self, text: String, settings: Settings) {
        if text != self.text {
            self.documents = Stage::default();
        }
        (self.text, self.settings) = (text, settings);
    }

    /// Refuses a bag of words, for what needs running text.
    fn require_text(&self) -> Result<()> {
        if self.bag.is_some() { Err(Error::NeedsText) } else { Ok(()) }
    }

    /// The corpus as a script sees it, without its labels. It is refused if too much would be written out.
    fn for_python<'a>(&'a self, corpus: &'a Corpus) -> Result<python::Documents<'a>> {
        let (files, from_files) = (&self.sources, self.files.documents.len());
        let documents = python::Documents {
            all: &corpus.documents,
            files,
            from_files,
            labels: &[],
            labelled: false,
        };
        Limit::ScriptBytes.check(documents.bytes_written_out()).map(|()| documents)
    }

    fn clock(&self, work: Work) -> (Work, Clock<'_>) {
        (work, &*self.clock)
    }

    fn documents(&self) -> Result<Rc<Documents>> {
        self.documents.get(self.settings.split, || {
            let corpus = self.corpus()?;
            let (tallied, pinned, surveys, edit_distances) = Default::default();
            let languages = detect_languages(&corpus.documents);
            Ok(Documents {
                language: languages[0],
                languages,
                corpus,
                tallied,
                pinned,
                surveys,
                edit_distances,
                subwords: Default::default(),
                embedding: Default::default(),
                topics: Default::default(),
                language_model: Default::default(),
            })
        })
    }

    /// The options as they apply to the present text.
    fn options(&self) -> Result<Options> {
        // A bag of words is not cut at all, whatever language its stand-in texts seem to be in.
        let settings = Settings {
            language_tokenizer: self.settings.language_tokenizer && self.bag.is_none(),
            ..self.settings.clone()
        };
        let options = settings.options_for(&self.documents()?.languages);
        Ok(Options { words: options.words.with(&self.dictionaries), ..options })
    }

    fn tallied(&self) -> Outcome<Rc<Tallied>> {
        let (documents, words) = (self.documents()?, self.options()?.words);
        documents.tallied.drive(
            words.clone(),
            self.clock(Work::Counting),
            || {
                Ok(Tallying::new(documents.corpus.documents.clone(), &words)?
                    .starting_with(self.bag.as_deref()))
            },
            |tally| Ok(Tallied { tally, counted: Stage::default() }),
        )
    }

    fn vectors(&self) -> Outcome<Rc<Vectors>> {
        let (tallied, Options { terms, weighting, .. }) = (self.tallied()?, self.options()?);
        let count = || {
            Ok(Counted {
                counts: Counts::new(&tallied.tally, &terms)?.with_real_words(&tallied.tally),
                vectors: Stage::default(),
            })
        };
        let counted = tallied.counted.get(terms.clone(), count)?;
        Ok(counted.vectors.get(weighting, || {
            let model = TfIdf::new(counted.counts.clone(), weighting);
            Ok(Vectors {
                model,
                arranged: Stage::default(),
                pairs: Stage::default(),
                space: Stage::default(),
            })
        })?)
    }
}

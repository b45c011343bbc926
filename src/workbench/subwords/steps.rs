//! One step of training: the contenders, the words behind a count, and the text as it is cut.

use serde::{Deserialize, Serialize};

use super::SubwordTraining;
use crate::Result;
use crate::ranking::best_indices;
use crate::subword::{Algorithm, CutPiece, Learnt, Model, Verdict};
use crate::workbench::{Outcome, Workbench};

/// The text on show ends after so many documents, or with the one that reaches so many characters.
const SHOWN: (usize, usize) = (30, 900);
/// The most characters shown of one document.
const SNIPPET: usize = 300;
/// The most words listed for one count.
const SOURCES: usize = 12;

/// Which step.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SubwordStepQuestion {
    /// Of which model.
    pub training: SubwordTraining,
    /// How many steps are done; past the last one, all.
    pub step: usize,
    /// A document that must be on show.
    pub document: usize,
}

/// Training just before a step.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SubwordStep {
    /// Whose step it is.
    #[cfg_attr(feature = "wasm", tsify(type = "SubwordAlgorithm"))]
    pub algorithm: Algorithm,
    /// How many steps are done.
    pub step: usize,
    /// How many there are.
    pub last: usize,
    /// The size of the vocabulary.
    pub size: usize,
    /// The length of the corpus in tokens.
    pub tokens: usize,
    /// How many pieces the step drops.
    pub dropped: usize,
    /// The best pairs, the winner first.
    pub pairs: Vec<PairRow>,
    /// Under Unigram, some pieces that stay and some that go.
    #[cfg_attr(feature = "wasm", tsify(type = "PieceVerdict[]"))]
    pub verdicts: Vec<Verdict>,
    /// The starts of some documents.
    pub text: Vec<CutDocument>,
    /// Whether that is less than the whole corpus.
    pub partial: bool,
}

/// A pair that could be merged.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairRow {
    /// Its first symbol.
    pub left: String,
    /// Its second.
    pub right: String,
    /// The two as one.
    pub joined: String,
    /// How often they stand side by side.
    pub count: u32,
    /// How often each occurs at all.
    pub parts: [u32; 2],
    /// What it is ranked by.
    pub score: f64,
}

/// A document in pieces.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CutDocument {
    /// Its index.
    pub document: usize,
    /// The pieces of each word.
    pub words: Vec<Vec<CutPiece>>,
}

/// Which count.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairSourcesQuestion {
    /// Of which model.
    pub training: SubwordTraining,
    /// At which step.
    pub step: usize,
    /// The pair's place in the ranking.
    pub rank: usize,
}

/// The words that a pair's count comes from.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PairSources {
    /// Those that add the most.
    pub words: Vec<PairSource>,
    /// How many others there are.
    pub other_words: usize,
    /// What those add.
    pub other_count: u32,
}

/// A word that has a pair.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairSource {
    /// Its pieces, with the pair lit.
    pub pieces: Vec<CutPiece>,
    /// How often the corpus has the word.
    pub count: u32,
    /// How often the word has the pair.
    pub times: u32,
}

impl Workbench {
    /// The next decision of training, and the text before it.
    pub fn subword_step(&self, question: SubwordStepQuestion) -> Outcome<SubwordStep> {
        let (model, algorithm) =
            (self.subword_model(question.training)?, question.training.algorithm);
        let (step, last) = (question.step.min(model.steps()), model.steps());
        let (pairs, verdicts) = match &model.learnt {
            Learnt::Merges(merges) => {
                let rows = merges.contenders(step).iter().map(|pair| PairRow {
                    left: merges.labels(pair).0.into(),
                    right: merges.labels(pair).1.into(),
                    joined: merges.joined(pair),
                    count: pair.count,
                    parts: pair.parts,
                    score: pair.score(algorithm),
                });
                (rows.collect(), Vec::new())
            }
            Learnt::Rounds(rounds) => (Vec::new(), rounds.round(step).verdicts.clone()),
        };
        let (size, tokens) = model.sizes(step);
        let dropped = size.saturating_sub(model.sizes(step + 1).0);
        let mut text = self.cut_documents(&model, step, 0)?;
        if text.last().is_some_and(|shown| shown.document < question.document) {
            text = self.cut_documents(&model, step, question.document)?;
        }
        let shown: usize = text.iter().flat_map(|document| &document.words).map(Vec::len).sum();
        let partial = shown < tokens;
        Ok(SubwordStep {
            algorithm,
            step,
            last,
            size,
            tokens,
            dropped,
            pairs,
            verdicts,
            text,
            partial,
        })
    }

    fn cut_documents(&self, model: &Model, step: usize, first: usize) -> Result<Vec<CutDocument>> {
        let corpus = &self.documents()?.corpus;
        let (mut text, mut characters) = (Vec::new(), 0);
        for document in
            (first.min(corpus.documents.len() - 1)..corpus.documents.len()).take(SHOWN.0)
        {
            let mut words = model.words.split(&corpus.snippet(document, SNIPPET))?;
            // A snippet can end within a word, and its part is then no word of the corpus.
            words.retain(|word| model.words.contains(word));
            characters += words.iter().map(|word| word.chars().count()).sum::<usize>();
            let words = words.iter().map(|word| model.word_after(word, step)).collect();
            text.push(CutDocument { document, words });
            if characters >= SHOWN.1 {
                break;
            }
        }
        Ok(text)
    }

    /// The words that one pair's count comes from; none if there is no such pair.
    pub fn pair_sources(&self, question: PairSourcesQuestion) -> Outcome<PairSources> {
        let (model, step) = (self.subword_model(question.training)?, question.step);
        let Learnt::Merges(merges) = &model.learnt else { return Ok(PairSources::default()) };
        let Some(pair) = merges.contenders(step).get(question.rank) else {
            return Ok(PairSources::default());
        };
        let may_hold = merges.may_hold(pair);
        let holders = model.words.counted().filter(|(word, _)| may_hold(word));
        let holders: Vec<_> = holders
            .map(|(word, count)| (word, count, merges.replay(word, step, Some(pair)).1))
            .filter(|&(.., times)| times > 0)
            .collect();
        let added = holders.iter().map(|&(_, count, times)| f64::from(count * times));
        let words: Vec<_> = best_indices(added.enumerate(), SOURCES)
            .into_iter()
            .map(|index| {
                let (word, count, times) = holders[index];
                PairSource { pieces: merges.replay(word, step, Some(pair)).0.pieces, count, times }
            })
            .collect();
        let listed: u32 = words.iter().map(|word| word.count * word.times).sum();
        let (other_words, other_count) = (holders.len() - words.len(), pair.count - listed);
        Ok(PairSources { words, other_words, other_count })
    }
}

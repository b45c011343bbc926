//! Neighbours, maps and analogies.

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use super::{Space, VectorSource};
use crate::chart::{PlacedWord, WordRole};
use crate::embedding::{Blend, NearWord};
use crate::matrix::Matrix;
use crate::reduce::{Pca, PcaOptions, Projection, Tsne, TsneOptions};
use crate::workbench::{Outcome, Work, Workbench};
use crate::{Result, Stepper};

/// How many words are listed near one, and how many answers to an analogy.
pub(super) const NEIGHBOURS: usize = 10;
const ANSWERS: usize = 5;

/// A map has so many common words besides the one that is looked at and its neighbours.
const COMMON: usize = 70;

/// The analogy to start with is the first of these whose words all have rows.
const OPENERS: [[&str; 3]; 6] = [
    ["man", "king", "woman"],
    ["is", "are", "has"],
    ["he", "his", "she"],
    ["homem", "rei", "mulher"],
    ["남자", "왕", "여자"],
    ["男", "王", "女"],
];

/// A word to look at.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NearQuestion {
    /// Among which vectors.
    pub source: VectorSource,
    /// If blank, a common one.
    pub word: String,
}

/// A word's neighbours.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NearWords {
    /// The word, as the vectors spell it.
    pub word: String,
    /// Whether it is in the vocabulary.
    pub known: bool,
    /// Under FastText its n-grams, each with whether training met it.
    pub grams: Vec<(String, bool)>,
    /// None, if it has no vector.
    pub nearest: Vec<NearWord>,
}

/// How vectors are brought down to a plane.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum WordProjection {
    /// Along the two directions in which they differ most.
    Pca,
    /// So that neighbours stay neighbours.
    Tsne,
}

/// A map around a word.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordMapQuestion {
    /// Which word.
    pub near: NearQuestion,
    /// Which kind of map.
    pub projection: WordProjection,
}

/// Words on a plane.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PlacedWords {
    /// The most important first.
    pub words: Vec<PlacedWord>,
    /// Under PCA, the share of their variance that the plane keeps.
    pub kept: Option<f64>,
}

/// a is to b as c is to what?
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AnalogyQuestion {
    /// Among which vectors.
    pub source: VectorSource,
    /// a, b and c. Blank ones are filled in.
    pub words: [String; 3],
}

/// The answers to an analogy.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Analogy {
    /// a, b and c, as the vectors spell them.
    pub words: [String; 3],
    /// One of them that has no vector.
    pub missing: Option<String>,
    /// The words nearest to b − a + c, those three aside.
    pub nearest: Vec<NearWord>,
    /// One of the three that is nearer than any answer.
    pub nearer: Option<String>,
    /// a, b, c, then b − a + c without a label, then the answers.
    pub map: PlacedWords,
}

pub(super) struct Plane {
    places: Vec<[f64; 2]>,
    kept: Option<f64>,
}

impl Plane {
    fn of_pca(found: Projection) -> Result<Self> {
        let places = found.coordinates.rows().into_iter().map(|row| [row[0], row[1]]).collect();
        Ok(Self { places, kept: Some(found.explained_variance_ratio.iter().sum::<f64>().min(1.0)) })
    }

    fn labelled(&self, labels: impl IntoIterator<Item = (String, WordRole)>) -> PlacedWords {
        let place = |((label, role), &[x, y]): (_, &[f64; 2])| PlacedWord { label, role, x, y };
        let words = labels.into_iter().zip(&self.places).map(place).collect();
        PlacedWords { words, kept: self.kept }
    }
}

fn matrix_of(space: &Space, rows: &[Blend]) -> Matrix {
    let shape = (rows.len(), space.vectors.table().dimensions());
    Array2::from_shape_fn(shape, |(row, at)| f64::from(rows[row].values()[at])).into()
}

fn units<'a>(space: &Space, words: impl Iterator<Item = &'a String>) -> Vec<Blend> {
    words.filter_map(|word| space.vectors.of_word(word)).map(Blend::unit).collect()
}

impl Workbench {
    /// The words nearest to one.
    pub fn vector_neighbours(
        &self,
        NearQuestion { source, word }: NearQuestion,
    ) -> Outcome<NearWords> {
        let space = self.vector_space(source)?;
        let word = match word.trim() {
            "" => self.telling(space.vectors.words(), 1)?.concat(),
            typed => self.vector_spelling(source, &space, typed)?,
        };
        let vectors = &space.vectors;
        let grams = vectors.subwords().into_iter().flat_map(|subwords| subwords.of(&word));
        Ok(NearWords {
            known: vectors.find(&word).is_some(),
            grams: grams.map(|(gram, row)| (gram, row.is_some())).collect(),
            nearest: vectors
                .of_word(&word)
                .map_or_else(Vec::new, |own| vectors.near_words(&own, NEIGHBOURS)),
            word,
        })
    }

    /// A word, its neighbours and some common words, each at length 1.
    pub fn vector_map(
        &self,
        WordMapQuestion { near, projection }: WordMapQuestion,
    ) -> Outcome<PlacedWords> {
        let (space, NearWords { word, nearest, .. }) =
            (self.vector_space(near.source)?, self.vector_neighbours(near)?);
        let mut labels: Vec<_> =
            (!nearest.is_empty()).then_some((word, WordRole::Given)).into_iter().collect();
        labels.extend(nearest.into_iter().map(|near| (near.word, WordRole::Found)));
        for common in self.telling(space.vectors.words(), COMMON)? {
            if labels.iter().all(|(word, _)| *word != common) {
                labels.push((common, WordRole::Other));
            }
        }
        let words: Vec<String> = labels.iter().map(|(word, _)| word.clone()).collect();
        let data = matrix_of(&space, &units(&space, words.iter()));
        let (key, clock) = ((projection, words), self.clock(Work::Mapping));
        let plane = match projection {
            WordProjection::Pca => space.maps.drive(
                key,
                clock,
                || Pca::new(&data, &PcaOptions::default()),
                Plane::of_pca,
            ),
            WordProjection::Tsne => {
                let start = || Tsne::new(&data, &TsneOptions::for_documents(labels.len()));
                space.maps.drive(key, clock, start, |found| {
                    Ok(Plane { places: found.places, kept: None })
                })
            }
        }?;
        Ok(plane.labelled(labels))
    }

    /// The answers to an analogy. PCA is linear, so its plane keeps the two arrows parallel.
    pub fn vector_analogy(
        &self,
        AnalogyQuestion { source, mut words }: AnalogyQuestion,
    ) -> Outcome<Analogy> {
        let (space, mut answer) = (self.vector_space(source)?, Analogy::default());
        let vectors = &space.vectors;
        let opener =
            OPENERS.iter().find(|words| words.iter().all(|word| vectors.find(word).is_some()));
        let spare = match opener {
            Some(words) => words.map(String::from).into(),
            None => self.telling(vectors.words(), 3)?,
        };
        for (word, spare) in words.iter_mut().zip(spare.iter().cycle()) {
            *word = if word.trim().is_empty() {
                spare.clone()
            } else {
                self.vector_spelling(source, &space, word)?
            };
        }
        answer.words = words.clone();
        let target = match vectors.analogy(words.each_ref().map(String::as_str)) {
            Ok(target) => target,
            Err(word) => return Ok(Analogy { missing: Some(word.into()), ..answer }),
        };
        answer.nearest = vectors.near_words(&target, ANSWERS);
        let mut rows = units(&space, words.iter());
        let to_beat = answer.nearest.first().map(|near| near.cosine);
        let nearer = rows.iter().rposition(|given| given.cosine(&target).value > to_beat);
        answer.nearer = nearer.map(|at| words[at].clone());

        rows.push(target);
        rows.extend(units(&space, answer.nearest.iter().map(|near| &near.word)));
        let plane =
            Plane::of_pca(Pca::new(&matrix_of(&space, &rows), &PcaOptions::default())?.fit()?)?;
        let role = |rank| if rank == 0 { WordRole::Found } else { WordRole::Other };
        let found =
            answer.nearest.iter().enumerate().map(|(rank, near)| (near.word.clone(), role(rank)));
        let given = words.map(|word| (word, WordRole::Given)).into_iter();
        answer.map = plane.labelled(given.chain([(String::new(), WordRole::Point)]).chain(found));
        Ok(answer)
    }
}

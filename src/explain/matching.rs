//! "Match my number": which conventions, and which common slips, give the value that a student got?

use std::sync::Arc;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::slips::Ingredients;
use super::{Convention, ConventionName, Difference, Sample, Slip, Subject};
use crate::arithmetic::LogBase;
use crate::language::{StopList, StopWords};
use crate::ranking::best_indices;
use crate::text::{Tokenizer, WordOptions};
use crate::vectorize::{Idf, Norm, Tf, Weighting};
use crate::{Error, Language, Options, Result};

const MOST_MATCHES: usize = 6;

/// A way to get the student's number.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Match {
    /// The convention, with its differences from the well-known one that it is named after.
    pub convention: Convention,
    /// The slip that it takes, if any.
    pub slip: Option<Slip>,
    /// Whether the student's digits were cut off, not rounded.
    pub truncated: bool,
}

/// A number as a student typed it.
struct Typed {
    value: f64,
    /// The worth of its last digit.
    unit: f64,
}

impl Typed {
    /// Takes a decimal comma, a true minus sign and full-width digits too.
    fn parse(text: &str) -> Result<Self> {
        let text = text.trim().nfkc().collect::<String>().replace(',', ".").replace('−', "-");
        let plain =
            text.chars().all(|character| character.is_ascii_digit() || "+-.".contains(character));
        let value = text.parse().ok().filter(|_| plain).ok_or(Error::NotANumber)?;
        let decimals = text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        Ok(Self { value, unit: 0.1_f64.powi(decimals.min(12) as i32) })
    }

    /// If `value` could have been written so: whether by cutting digits off.
    fn could_be(&self, value: f64) -> Option<bool> {
        let beyond = (value - self.value) * value.signum();
        let rounded = beyond.abs() <= 0.500_001 * self.unit;
        (rounded || (0.0..self.unit).contains(&beyond)).then_some(!rounded)
    }
}

/// The ways of cutting the corpus that [`matches()`] needs samples of.
pub fn word_variants(now: &WordOptions, language: Language) -> Vec<WordOptions> {
    let plain = |name: ConventionName| name.options().words;
    let lowered = WordOptions { lowercase: true, ..plain(ConventionName::Textbook) };
    let cased =
        WordOptions { lowercase: false, tokenizer: Tokenizer::Unicode, ..WordOptions::default() };
    let cuts = [
        plain(ConventionName::Textbook),
        plain(ConventionName::ScikitLearn),
        plain(ConventionName::Standard),
        lowered,
        cased,
    ];
    let mut lists = vec![StopList::None, language.into()];
    lists.extend((language == Language::En).then_some(StopList::ScikitLearn));
    let with =
        |list| cuts.clone().map(|cut| WordOptions { stop_words: StopWords::List(list), ..cut });
    let mut ways: Vec<_> = lists.into_iter().flat_map(with).collect();
    if !ways.contains(now) {
        ways.push(now.clone());
    }
    ways
}

fn weightings() -> impl Iterator<Item = Weighting> {
    let idfs = [Idf::Plain, Idf::Smooth, Idf::PlusOne, Idf::Shifted, Idf::Probabilistic, Idf::None];
    let with_tf = move |tf| {
        idfs.into_iter().flat_map(move |idf| {
            [LogBase::E, LogBase::Ten, LogBase::Two].into_iter().flat_map(move |log_base| {
                [Norm::None, Norm::L2, Norm::L1].map(|norm| Weighting { tf, idf, log_base, norm })
            })
        })
    };
    [Tf::Count, Tf::Relative, Tf::Binary, Tf::Log, Tf::Augmented].into_iter().flat_map(with_tf)
}

/// The conventions under which `subject` is the number `typed`, to as many digits as that has.
///
/// The simplest come first: a well-known convention, then one with a single change or slip, and so
/// on. Of several that give exactly the same value, only the simplest is listed.
pub fn matches(
    samples: &[Sample],
    subject: &Subject,
    texts: &[Arc<str>],
    typed: &str,
) -> Result<Vec<Match>> {
    let typed = Typed::parse(typed)?;
    let known = ConventionName::ALL.map(|name| (name, name.options()));
    let mut found = Vec::new();
    for sample in samples {
        // Searching the whole corpus for substrings is slow, and nobody who does so has a stop list.
        let by_hand = sample.words.stop_words == StopWords::List(StopList::None);
        let slips = if by_hand { Ingredients::slipped(sample, subject, texts) } else { Vec::new() };
        for weighting in weightings() {
            let right = sample.value(subject, weighting);
            let slipped = slips
                .iter()
                .map(|(slip, numbers)| (Some(*slip), numbers.value(*slip, subject, weighting)));
            let slipped = slipped.filter(|&(_, value)| value != right);
            for (slip, value) in [(None, right)].into_iter().chain(slipped) {
                let Some(truncated) = value.and_then(|value| typed.could_be(value)) else {
                    continue;
                };
                let convention = nearest_known(&known, sample, weighting, subject);
                found.push(Match {
                    convention: Convention { value, ..convention },
                    slip,
                    truncated,
                });
            }
        }
    }
    Ok(simplest(&found))
}

/// A way of cutting and weighing, as the well-known convention that it differs least from.
fn nearest_known(
    known: &[(ConventionName, Options)],
    sample: &Sample,
    weighting: Weighting,
    subject: &Subject,
) -> Convention {
    let options = Options { words: sample.words.clone(), weighting, ..Options::default() };
    let compared =
        known.iter().map(|(name, known)| (*name, Difference::between(&options, known, subject)));
    let (name, differences) =
        compared.min_by_key(|(_, differences)| differences.len()).expect("there are conventions");
    let options = with_only(&differences, name.options(), options);
    Convention { name, options, differences, term: sample.term.clone(), value: None }
}

impl Match {
    fn changes(&self) -> usize {
        self.convention.differences.len() + usize::from(self.slip.is_some())
    }

    /// Digits that are cut off count as one more change, and a slip as a little more than one.
    fn complexity(&self) -> f64 {
        (self.changes() + usize::from(self.truncated)) as f64 + 0.5 * f64::from(self.slip.is_some())
    }

    /// Whether it says nothing that a `simpler` one does not.
    fn repeats(&self, simpler: &Self) -> bool {
        if self.changes() == 0 {
            return simpler.convention.name == self.convention.name;
        }
        let values = simpler.convention.value.zip(self.convention.value);
        (simpler.slip == self.slip || simpler.changes() < self.changes())
            && values.is_some_and(|(a, b)| (a - b).abs() < 1e-12)
    }
}

fn simplest(found: &[Match]) -> Vec<Match> {
    let simplicity = found.iter().map(|one| -one.complexity()).enumerate();
    let mut kept: Vec<Match> = Vec::new();
    for next in best_indices(simplicity, found.len()).into_iter().map(|index| &found[index]) {
        if kept.len() < MOST_MATCHES && !kept.iter().any(|simpler| next.repeats(simpler)) {
            kept.push(next.clone());
        }
    }
    kept
}

/// `found`, but with the choices of `named` wherever they make no difference.
fn with_only(differences: &[Difference], named: Options, found: Options) -> Options {
    let (from, mut weighting) = (found.weighting, named.weighting);
    for difference in differences {
        match difference {
            Difference::Tf => weighting.tf = from.tf,
            Difference::Idf => weighting.idf = from.idf,
            Difference::LogBase => weighting.log_base = from.log_base,
            Difference::Norm => weighting.norm = from.norm,
            _ => {}
        }
    }
    Options { words: found.words, terms: named.terms, weighting }
}

//! How well do clusters agree with groups that are known?
//!
//! Every score follows from the *contingency table*, which counts the documents of each known
//! group in each cluster, and each is defined as in scikit-learn.
//!
//! ```
//! use wordglass::cluster::Agreement;
//!
//! // Each cluster holds one group only, but the second group is split.
//! let agreement = Agreement::new(&[0, 0, 1, 1], &[0, 0, 1, 2])?;
//! assert!((agreement.homogeneity - 1.0).abs() < 1e-12);
//! assert!((agreement.completeness - 2.0 / 3.0).abs() < 1e-12);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::arithmetic::Number;
use crate::limits::check_dense;
use crate::{Error, Result};

/// A score, or a number that scores are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    /// 1 if each cluster holds one group only.
    Homogeneity,
    /// 1 if each group is in one cluster only.
    Completeness,
    /// The harmonic mean of those two.
    VMeasure,
    /// The agreement on pairs of documents, where chance gives 0.
    AdjustedRand,
    /// The mutual information, where chance gives 0.
    AdjustedMutualInformation,
    /// What a document's cluster tells about its group, in nats.
    MutualInformation,
    /// What clusters of these sizes would tell by chance.
    ExpectedInformation,
    /// The uncertainty about a document's group.
    GroupEntropy,
    /// The uncertainty about its cluster.
    ClusterEntropy,
    /// The pairs of documents that share both a group and a cluster.
    PairsInBoth,
    /// The pairs that share a group.
    PairsInGroups,
    /// The pairs that share a cluster.
    PairsInClusters,
    /// All the pairs.
    Pairs,
}

/// The contingency table and the scores.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Agreement {
    /// Known groups by clusters.
    pub contingency: Vec<Vec<u32>>,
    /// See [`Score::Homogeneity`].
    pub homogeneity: f64,
    /// See [`Score::Completeness`].
    pub completeness: f64,
    /// See [`Score::VMeasure`].
    pub v_measure: f64,
    /// See [`Score::AdjustedRand`].
    pub adjusted_rand: f64,
    /// See [`Score::AdjustedMutualInformation`].
    pub adjusted_mutual_information: f64,
    /// The numbers that those are made of.
    #[serde(skip)]
    parts: Vec<(Score, f64)>,
}

impl Score {
    /// The score from the numbers that it is made of, or `None` if it is one of those.
    pub fn formula<N: Number>(self, of: impl Fn(Self) -> N) -> Option<N> {
        let two = || N::from(2.0);
        // With nothing to tell apart the formulas would be 0 ÷ 0, and agreement is perfect.
        let ratio = |top: N, bottom: N| {
            if bottom.value().abs() < 1e-13 { N::from(1.0) } else { top / bottom }
        };
        Some(match self {
            Self::Homogeneity => ratio(of(Self::MutualInformation), of(Self::GroupEntropy)),
            Self::Completeness => ratio(of(Self::MutualInformation), of(Self::ClusterEntropy)),
            Self::VMeasure
                if of(Self::Homogeneity).value() + of(Self::Completeness).value() == 0.0 =>
            {
                N::from(0.0)
            }
            Self::VMeasure => {
                two() * of(Self::Homogeneity) * of(Self::Completeness)
                    / (of(Self::Homogeneity) + of(Self::Completeness))
            }
            Self::AdjustedRand if of(Self::Pairs).value() == 0.0 => N::from(1.0),
            Self::AdjustedRand => {
                let by_chance =
                    || of(Self::PairsInGroups) * of(Self::PairsInClusters) / of(Self::Pairs);
                ratio(
                    of(Self::PairsInBoth) - by_chance(),
                    (of(Self::PairsInGroups) + of(Self::PairsInClusters)) / two() - by_chance(),
                )
            }
            Self::AdjustedMutualInformation => {
                let most = (of(Self::GroupEntropy) + of(Self::ClusterEntropy)) / two();
                ratio(
                    of(Self::MutualInformation) - of(Self::ExpectedInformation),
                    most - of(Self::ExpectedInformation),
                )
            }
            _ => return None,
        })
    }
}

impl Agreement {
    /// Compares the known group of each document with its cluster. Both are numbered from 0.
    pub fn new(groups: &[usize], clusters: &[usize]) -> Result<Self> {
        if groups.is_empty() || groups.len() != clusters.len() {
            return Err(Error::invalid(
                "labels",
                "expected as many as there are known labels, and at least one",
            ));
        }
        let count = |labels: &[usize]| labels.iter().max().map_or(0, |last| last.saturating_add(1));
        check_dense(count(groups), count(clusters))?;
        let mut contingency = vec![vec![0; count(clusters)]; count(groups)];
        let (mut rows, mut columns) = (vec![0; count(groups)], vec![0; count(clusters)]);
        for (&group, &cluster) in groups.iter().zip(clusters) {
            contingency[group][cluster] += 1;
            rows[group] += 1;
            columns[cluster] += 1;
        }

        let (n, cells) = (groups.len() as f64, contingency.concat());
        let entropy = |sizes: &[u32]| {
            f64::total(
                sizes
                    .iter()
                    .filter(|&&size| size > 0)
                    .map(|&size| f64::from(size) / n * (n / f64::from(size)).ln()),
            )
        };
        let pairs = |sizes: &[u32]| {
            f64::total(sizes.iter().map(|&size| f64::from(size) * (f64::from(size) - 1.0) / 2.0))
        };
        let information = (entropy(&rows) - (entropy(&cells) - entropy(&columns)))
            .clamp(0.0, entropy(&rows).min(entropy(&columns)));
        let parts = vec![
            (Score::MutualInformation, if information < 1e-15 { 0.0 } else { information }),
            (Score::ExpectedInformation, expected_information(&rows, &columns, groups.len())),
            (Score::GroupEntropy, entropy(&rows)),
            (Score::ClusterEntropy, entropy(&columns)),
            (Score::PairsInBoth, pairs(&cells)),
            (Score::PairsInGroups, pairs(&rows)),
            (Score::PairsInClusters, pairs(&columns)),
            (Score::Pairs, n * (n - 1.0) / 2.0),
        ];
        let score = |score| value(&parts, score);
        Ok(Self {
            contingency,
            homogeneity: score(Score::Homogeneity),
            completeness: score(Score::Completeness),
            v_measure: score(Score::VMeasure),
            adjusted_rand: score(Score::AdjustedRand),
            adjusted_mutual_information: score(Score::AdjustedMutualInformation),
            parts,
        })
    }

    /// Any score, or any number that scores are made of.
    pub fn get(&self, score: Score) -> f64 {
        value(&self.parts, score)
    }
}

fn value(parts: &[(Score, f64)], score: Score) -> f64 {
    let known = parts.iter().find(|(part, _)| *part == score).map(|&(_, value)| value);
    known.or_else(|| score.formula(|part| value(parts, part))).unwrap_or(0.0)
}

/// The mean mutual information over all shufflings of the labels (Vinh, Epps and Bailey, 2010):
/// each cell's count then follows a hypergeometric distribution.
fn expected_information(rows: &[u32], columns: &[u32], n: usize) -> f64 {
    // Kahan's summation keeps the last digits of the logarithms of large factorials.
    let (mut log_factorial, mut lost) = (vec![0.0_f64], 0.0);
    for number in 1..=n {
        let (sum, term) = (log_factorial[number - 1], (number as f64).ln() - lost);
        lost = (sum + term - sum) - term;
        log_factorial.push(sum + term);
    }
    let log_choose =
        |n: usize, k: usize| log_factorial[n] - log_factorial[k] - log_factorial[n - k];
    // Groups of one size all add the same, so each size is worked out once.
    let by_size = |sizes: &[u32]| {
        let mut by_size = BTreeMap::new();
        sizes.iter().for_each(|&size| *by_size.entry(size as usize).or_insert(0.0) += 1.0);
        by_size
    };
    let (mut expected, columns) = (0.0, by_size(columns));
    for (a, groups) in by_size(rows) {
        for (&b, clusters) in &columns {
            for count in (a + b).saturating_sub(n).max(1)..=a.min(b) {
                let chance =
                    (log_choose(a, count) + log_choose(n - a, b - count) - log_choose(n, b)).exp();
                let share = count as f64 / n as f64;
                expected += groups
                    * clusters
                    * chance
                    * share
                    * (n as f64 * count as f64 / (a as f64 * b as f64)).ln();
            }
        }
    }
    expected
}

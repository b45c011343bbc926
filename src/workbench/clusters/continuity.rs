//! Keeps the picture still while the text changes.
//!
//! k-means numbers its clusters by chance, and PCA may flip or turn its axes at a keystroke.
//! Neither changes what they mean. So each new result is renumbered and turned to match the one
//! before, by the documents whose text is the same in both.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::Options;
use crate::cluster::{Clustering, MOST_CLUSTERS};
use crate::corpus::Corpus;
use crate::ranking::best_indices;

/// With more documents than this, one keystroke hardly moves the axes, and they are left as they are.
pub const MOST_TURNED: usize = 200;

type Place = (f64, f64);

/// A mirroring (−1) or none (1), and then a turn.
#[derive(Clone, Copy)]
pub struct Turn {
    cosine: f64,
    sine: f64,
    mirror: f64,
}

impl Turn {
    const NONE: Self = Self { cosine: 1.0, sine: 0.0, mirror: 1.0 };

    pub fn apply(self, (x, y): Place) -> Place {
        (
            self.cosine * x - self.sine * self.mirror * y,
            self.sine * x + self.cosine * self.mirror * y,
        )
    }
}

/// Where each document was, and in which cluster, by a fingerprint of its text.
#[derive(Default)]
pub struct Memory {
    places: HashMap<u64, Place>,
    clusters: HashMap<u64, usize>,
    /// The options of the last map, and whether its columns were standardised.
    made_with: Option<(Options, bool)>,
}

fn fingerprints(corpus: &Corpus, documents: &[usize]) -> Vec<u64> {
    let fingerprint = |&document: &usize| {
        let (text, mut hasher) = (corpus.documents[document].as_bytes(), DefaultHasher::new());
        (text.len(), &text[..text.len().min(256)]).hash(&mut hasher);
        hasher.finish()
    };
    documents.iter().map(fingerprint).collect()
}

/// Each point that is remembered, with what is. If that is under half of them this is another
/// corpus, which starts afresh, and so looks the same on every screen in the class.
fn recall<T: Copy>(memory: &HashMap<u64, T>, fingerprints: &[u64]) -> Vec<(usize, T)> {
    let known: Vec<_> = fingerprints
        .iter()
        .enumerate()
        .filter_map(|(point, it)| Some((point, *memory.get(it)?)))
        .collect();
    if 2 * known.len() < fingerprints.len() { Vec::new() } else { known }
}

impl Memory {
    /// Other settings make another map, which starts on its own principal axes.
    pub(super) fn expect_map(&mut self, options: &Options, standardize: bool) {
        let settings = Some((options.clone(), standardize));
        if std::mem::replace(&mut self.made_with, settings.clone()) != settings {
            self.places.clear();
        }
    }

    /// The turn or mirroring that lays `places` nearest to the last map (Procrustes' problem).
    pub(super) fn turn(&mut self, corpus: &Corpus, documents: &[usize], places: &[Place]) -> Turn {
        if places.len() > MOST_TURNED {
            self.places.clear();
            return Turn::NONE;
        }
        let fingerprints = fingerprints(corpus, documents);
        let known = recall(&self.places, &fingerprints);
        // As complex numbers, the best turn is the direction of the sum of old × conjugate of new.
        let agreement = |mirror: f64| {
            let (cosine, sine) =
                known.iter().fold((0.0, 0.0), |(cosine, sine), &(point, old): &(usize, Place)| {
                    let new = (places[point].0, mirror * places[point].1);
                    (cosine + old.0 * new.0 + old.1 * new.1, sine + old.1 * new.0 - old.0 * new.1)
                });
            (f64::hypot(cosine, sine), cosine, sine, mirror)
        };
        let (plain, mirrored) = (agreement(1.0), agreement(-1.0));
        let (length, cosine, sine, mirror) = if mirrored.0 > plain.0 { mirrored } else { plain };
        let turn = if length > 1e-12 {
            Turn { cosine: cosine / length, sine: sine / length, mirror }
        } else {
            Turn::NONE
        };
        self.places =
            fingerprints.into_iter().zip(places.iter().map(|&place| turn.apply(place))).collect();
        turn
    }

    /// A number for each cluster: the old one that most of its documents had, or else the next free
    /// one in the order of the clusters' first documents.
    pub(super) fn number(
        &mut self,
        corpus: &Corpus,
        documents: &[usize],
        clustering: &Clustering,
    ) -> Vec<usize> {
        let (fingerprints, labels, k) =
            (fingerprints(corpus, documents), &clustering.labels, clustering.run().sizes().len());
        let known = recall(&self.clusters, &fingerprints).into_iter().filter(|&(_, old)| old < k);
        let mut numbers = partners(known.map(|(point, old)| (labels[point], old)), k);
        let mut free = (0..k)
            .filter(|&number| !numbers.contains(&Some(number)))
            .collect::<Vec<_>>()
            .into_iter();
        for cluster in labels.iter().copied().chain(0..k) {
            numbers[cluster] = numbers[cluster].or_else(|| free.next());
        }
        let numbers: Vec<usize> = numbers.into_iter().flatten().collect();
        self.clusters =
            fingerprints.into_iter().zip(labels.iter().map(|&label| numbers[label])).collect();
        numbers
    }
}

/// Pairs each of `k` new clusters with at most one old one, the largest overlaps first, given the
/// new and the old cluster of each document.
pub fn partners(documents: impl Iterator<Item = (usize, usize)>, k: usize) -> Vec<Option<usize>> {
    let mut overlaps = vec![0.0; k * MOST_CLUSTERS];
    documents.for_each(|(new, old)| overlaps[new * MOST_CLUSTERS + old] += 1.0);
    let mut partners = vec![None; k];
    for pair in best_indices(
        overlaps.into_iter().enumerate().filter(|&(_, overlap)| overlap > 0.0),
        usize::MAX,
    ) {
        let (new, old) = (pair / MOST_CLUSTERS, Some(pair % MOST_CLUSTERS));
        if partners[new].is_none() && !partners.contains(&old) {
            partners[new] = old;
        }
    }
    partners
}

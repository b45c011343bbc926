use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use wordglass::arithmetic::LogBase;
use wordglass::text::{Tokenizer, tokenize};
use wordglass::vectorize::{Idf, Norm, Tf, Weighting};
use wordglass::{Options, Preset, tfidf};

use crate::{awkward_text, close, seeded, small_corpus};

pub fn any_weighting() -> impl Strategy<Value = Weighting> {
    (
        select(&[Tf::Count, Tf::Relative, Tf::Binary, Tf::Log, Tf::Augmented][..]),
        select(&[Idf::Smooth, Idf::PlusOne, Idf::Plain, Idf::Shifted, Idf::Probabilistic, Idf::None][..]),
        select(&[LogBase::E, LogBase::Two, LogBase::Ten][..]),
        select(&[Norm::L2, Norm::L1, Norm::None][..]),
    )
        .prop_map(|(tf, idf, log_base, norm)| Weighting { tf, idf, log_base, norm })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counts_are_those_of_the_tokens(
        mut documents in prop::collection::vec(awkward_text(), 0..4),
        preset in select(&[Preset::Standard, Preset::ScikitLearn, Preset::Gensim][..]),
        longest in 1..4usize,
    ) {
        documents.push("some words".into());
        let mut options = Options::preset(preset);
        options.words.ngrams = (1, longest);
        let counts = tfidf(&documents, &options).unwrap().counts;
        for (document, text) in documents.iter().enumerate() {
            let mut expected = vec![0.0; counts.matrix.columns()];
            for token in tokenize(text, &options.words).unwrap().tokens {
                expected[counts.column(&token.text).unwrap()] += 1.0;
            }
            prop_assert_eq!(counts.matrix.row(document).to_dense(expected.len()), expected);
        }
        prop_assert!(preset == Preset::Gensim || counts.terms().is_sorted());
    }

    #[test]
    fn words_that_differ_only_late_stay_apart(words in prop::collection::vec("(a{13}|a{29})?[ab\\x00é]{1,4}", 1..30)) {
        let mut options = Options::default();
        options.words.tokenizer = Tokenizer::Whitespace;
        let counts = tfidf(&[words.join(" ")], &options).unwrap().counts;
        let distinct: BTreeSet<&str> = words.iter().map(String::as_str).collect();
        prop_assert_eq!(counts.terms().collect::<Vec<_>>(), Vec::from_iter(distinct));
    }

    #[test]
    fn weights_are_finite_normalised_and_repeatable(documents in small_corpus(), weighting in any_weighting(), fixed: bool) {
        let mut options = Options { weighting, ..Options::default() };
        options.terms.vocabulary = fixed.then(|| ["b", "unused", "a"].map(String::from).into());
        let model = tfidf(&documents, &options).unwrap();
        prop_assert!(model.weights.values().iter().chain(&*model.idf).all(|value| value.is_finite()));
        for row in model.weights.iter().filter(|row| !row.is_empty()) {
            match weighting.norm {
                Norm::L2 => prop_assert!(close(row.values.iter().map(|value| value * value).sum(), 1.0)),
                Norm::L1 => prop_assert!(close(row.values.iter().map(|value| value.abs()).sum(), 1.0)),
                Norm::None => {}
            }
        }
        let again = model.transform(&documents).unwrap();
        prop_assert_eq!(again.weights.values(), model.weights.values());
    }
}

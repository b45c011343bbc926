use proptest::prelude::*;
use proptest::sample::select;
use wordglass::similarity::{Comparison, EditTable, Measure, Operation, Unit, levenshtein};
use wordglass::{Options, tfidf};

use crate::vectors::any_weighting;
use crate::{awkward_text, close, seeded, small_corpus};

fn by_the_book(measure: Measure, a: &[f64], b: &[f64]) -> f64 {
    let unit = |vector: &[f64]| -> Vec<f64> {
        let length = vector.iter().map(|value| value * value).sum::<f64>().sqrt();
        vector.iter().map(|value| if length > 0.0 { value / length } else { 0.0 }).collect()
    };
    let count = |test: fn(bool, bool) -> bool| {
        a.iter().zip(b).filter(|(a, b)| test(**a != 0.0, **b != 0.0)).count() as f64
    };
    match measure {
        Measure::Cosine => unit(a).iter().zip(unit(b)).map(|(a, b)| a * b).sum(),
        Measure::Euclidean => a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt(),
        Measure::NormalizedEuclidean => by_the_book(Measure::Euclidean, &unit(a), &unit(b)),
        Measure::Jaccard => count(|a, b| a && b) / count(|a, b| a || b).max(1.0),
    }
}

pub fn any_measure() -> impl Strategy<Value = Measure> {
    select(
        &[Measure::Cosine, Measure::Euclidean, Measure::NormalizedEuclidean, Measure::Jaccard][..],
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_pair_is_what_the_formula_gives(documents in small_corpus(), weighting in any_weighting(), measure in any_measure()) {
        let matrix = tfidf(&documents, &Options { weighting, ..Options::default() }).unwrap().weights.into();
        let comparison = Comparison::new(&matrix, measure);
        let pairs = comparison.all_pairs().unwrap();
        for ((a, b), &value) in pairs.indexed_iter() {
            prop_assert!(close(value, by_the_book(measure, &matrix.row(a), &matrix.row(b))));
        }
        let neighbours = comparison.neighbours(0, 5);
        prop_assert!(neighbours.iter().all(|near| near.document != 0 && near.value == pairs[[0, near.document]]));
        let sign = if measure.is_distance() { 1.0 } else { -1.0 };
        prop_assert!(neighbours.is_sorted_by_key(|near| (sign * near.value, near.document)));
    }

    #[test]
    fn an_alignment_spells_both_texts_at_the_least_cost(
        a in awkward_text(),
        b in awkward_text(),
        unit in select(&[Unit::Grapheme, Unit::Codepoint, Unit::Word, Unit::Jamo][..]),
    ) {
        let table = EditTable::new(&a, &b, unit).unwrap();
        let edits = table.edits();
        prop_assert_eq!(table.distance(), levenshtein(&b, &a, unit).unwrap());
        prop_assert_eq!(table.distance(), edits.iter().filter(|edit| edit.operation != Operation::Keep).count());
        prop_assert_eq!(edits.iter().map(|edit| &*edit.from).collect::<String>(), table.row_units().concat());
        prop_assert_eq!(edits.iter().map(|edit| &*edit.to).collect::<String>(), table.column_units().concat());
    }
}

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
        for (a, b) in ndarray::indices(pairs.shape()) {
            prop_assert!(close(pairs.get(a, b), by_the_book(measure, &matrix.row(a), &matrix.row(b))));
        }
        let neighbours = comparison.neighbours(0, 5);
        prop_assert!(neighbours.iter().all(|near| near.document != 0 && near.value == pairs.get(0, near.document)));
        prop_assert_eq!(&comparison.all_neighbours(5).unwrap(), &(0..documents.len()).map(|row| comparison.neighbours(row, 5)).collect::<Vec<_>>());
        let sign = if measure.is_distance() { 1.0 } else { -1.0 };
        prop_assert!(neighbours.is_sorted_by_key(|near| (sign * near.value, near.document)));
    }

    #[test]
    fn common_and_rare_terms_add_up_alike(
        cells in prop::collection::vec(prop::collection::vec((0..400usize, 0.1..2.0f64), 0..6), 30..70),
        common in 0..3usize,
        measure in any_measure(),
    ) {
        let row = |cells: &Vec<(usize, f64)>| {
            let mut row = vec![0.0; 400];
            // The first cells of each row fall in a few columns, which makes those common.
            cells.iter().enumerate().for_each(|(at, &(column, value))| row[if at < common { column % 4 } else { column }] = value);
            row
        };
        let rows: Vec<_> = cells.iter().map(row).collect();
        let pairs = Comparison::new(&wordglass::matrix::Matrix::from_rows("rows", &rows).unwrap(), measure).all_pairs().unwrap();
        for (a, b) in ndarray::indices((5, rows.len())) {
            prop_assert!(close(pairs.row(b)[7 * a], by_the_book(measure, &rows[7 * a], &rows[b])));
        }
    }

    #[test]
    fn all_edit_distances_are_those_of_each_pair(texts in prop::collection::vec(awkward_text(), 0..5)) {
        let all = wordglass::similarity::edit_distances(&texts, Unit::Jamo).unwrap();
        for (a, b) in ndarray::indices((texts.len(), texts.len())) {
            prop_assert_eq!(all.get(a, b), EditTable::new(&texts[a], &texts[b], Unit::Jamo).unwrap().distance() as f64);
        }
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

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn long_texts_are_as_far_apart_as_the_table_says(start in "[abc]{2100}", ends in ["[a-e]{0,400}", "[a-eé]{0,400}"], skipped in 0..40usize) {
        let (a, b) = (format!("{start}{}", ends[0]), format!("{}{}", ends[1], &start[skipped..]));
        prop_assert_eq!(levenshtein(&a, &b, Unit::Codepoint).unwrap(), EditTable::new(&a, &b, Unit::Codepoint).unwrap().distance());
    }
}

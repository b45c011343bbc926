use proptest::prelude::*;
use wordglass::cluster::{
    Elbow, ElbowOptions, Init, KMeans, KMeansOptions, Phase, Points, Run, Starts,
};
use wordglass::matrix::Matrix;
use wordglass::reduce::{Pca, PcaOptions};
use wordglass::{Notice, Options, Stepper, tfidf};

use crate::{close, seeded, small_corpus};

fn weights(documents: &[String]) -> Matrix {
    tfidf(documents, &Options::default()).unwrap().weights.into()
}

fn squared_distance<'a>(a: &[f64], b: impl IntoIterator<Item = &'a f64>) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_half_step_lowers_the_true_inertia(documents in small_corpus(), k in 1..14usize, seed: u32, random: bool) {
        let data = weights(&documents);
        let points = Points::new(&data);
        let init = Init::Chosen(if random { Starts::Random } else { Starts::PlusPlus });
        let options = KMeansOptions { seed, init, ..KMeansOptions::new(k.min(points.distinct())) };
        let (mut run, mut last) = (Run::new(points, &options).unwrap(), f64::INFINITY);
        while !run.is_done() {
            let phase = run.phase();
            run.step().unwrap();
            if phase == Phase::ChooseStarts {
                continue;
            }
            prop_assert!(run.inertia() <= last + 1e-9);
            last = run.inertia();
            let centroids = run.centroids();
            let to = |row: usize, cluster: usize| squared_distance(&data.row(row), centroids.row(cluster));
            let labelled = || run.labels().iter().copied().enumerate();
            if phase == Phase::Assign {
                prop_assert!(labelled().all(|(row, own)| (0..options.k).all(|other| to(row, own) <= to(row, other) + 1e-9)));
            }
            if phase == Phase::Assign || !run.sizes().contains(&0) {
                prop_assert!(close(run.inertia(), labelled().map(|(row, own)| to(row, own)).sum()));
            }
        }
        prop_assert!(run.converged() && !run.sizes().contains(&0));
        let replayed = run.replay().fit().unwrap();
        prop_assert_eq!(replayed.labels(), run.labels());
    }

    /// Rows as long as these are skipped wherever bounds say that they stay.
    #[test]
    fn long_rows_go_to_their_nearest_centroid_at_any_scale(
        rows in prop::collection::vec(prop::collection::vec(-1.0..1.0f64, 13), 20..60),
        k in 2..8usize,
        scale in prop::sample::select(&[1.0, 1e-25, 1e-60, 1e25, 1e60][..]),
        repeat_a_start: bool,
    ) {
        let rows: Vec<Vec<f64>> = rows.iter().map(|row| row.iter().map(|value| value * scale).collect()).collect();
        let mut starts = rows[..k].to_vec();
        starts[1] = rows[usize::from(!repeat_a_start)].clone();
        let options = KMeansOptions { init: Init::Given(starts), ..KMeansOptions::new(k) };
        let points = Points::new(&Matrix::from_rows("rows", &rows).unwrap());
        prop_assume!(points.distinct() >= k);
        let mut run = Run::new(points, &options).unwrap();
        while !run.is_done() {
            let phase = run.phase();
            run.step().unwrap();
            let centroids = run.centroids();
            let to = |row: usize, cluster: usize| squared_distance(&rows[row], centroids.row(cluster)) / (scale * scale);
            let labelled = || run.labels().iter().copied().enumerate();
            if phase == Phase::Assign {
                prop_assert!(labelled().all(|(row, own)| (0..k).all(|other| to(row, own) <= to(row, other) + 1e-9)));
                prop_assert!(close(run.inertia() / (scale * scale), labelled().map(|(row, own)| to(row, own)).sum()));
            }
        }
    }

    #[test]
    fn all_the_components_keep_every_distance(documents in small_corpus()) {
        let data = weights(&documents);
        let map = Pca::new(&data, &PcaOptions { components: 8, standardize: false }).unwrap().fit().unwrap();
        for (a, b) in (0..documents.len()).zip(1..documents.len()) {
            let on_map = squared_distance(&map.coordinates.row(a).to_vec(), map.coordinates.row(b));
            prop_assert!(close(on_map, squared_distance(&data.row(a), &data.row(b))));
        }
        prop_assert!(map.explained_variance_ratio.is_sorted_by(|a, b| a >= b));
    }
}

#[test]
fn documents_that_share_nothing_spread_their_variance_evenly() {
    for count in [5, 120] {
        let documents: Vec<String> = (0..count).map(|word| format!("w{word}")).collect();
        let map = Pca::new(&weights(&documents), &PcaOptions::default()).unwrap().fit().unwrap();
        assert!(
            map.explained_variance_ratio
                .iter()
                .all(|&share| close(share, 1.0 / f64::from(count - 1)))
        );
        let curve = Elbow::new(Points::new(&weights(&documents)), &ElbowOptions::default())
            .unwrap()
            .fit()
            .unwrap();
        assert_eq!(curve.suggested_k, None);
    }
}

#[test]
fn the_elbow_finds_four_clear_groups() {
    let corners = [[0.0, 0.0], [0.0, 50.0], [50.0, 0.0], [50.0, 50.0]];
    let rows: Vec<_> =
        (0..40).map(|index| corners[index % 4].map(|value| value + (index % 7) as f64)).collect();
    let points = Points::new(&Matrix::from_rows("data", &rows).unwrap());
    assert_eq!(
        Elbow::new(points, &ElbowOptions::default()).unwrap().fit().unwrap().suggested_k,
        Some(4)
    );
}

#[test]
fn running_out_of_iterations_is_a_notice() {
    let data = Matrix::from_rows("data", &[[0.0], [1.0], [2.0], [9.0], [10.0]]).unwrap();
    let options = KMeansOptions {
        max_iterations: 1,
        init: Init::Given(vec![vec![0.0], vec![1.0]]),
        ..KMeansOptions::new(2)
    };
    let found = KMeans::new(Points::new(&data), &options).unwrap().fit().unwrap();
    assert_eq!(found.notices, [Notice::NotConverged { iterations: 1 }]);
}

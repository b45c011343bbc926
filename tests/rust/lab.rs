//! Judging and reading clusters, as the page does.

use proptest::prelude::*;
use wordglass::cluster::{Agreement, Linkage, Score};
use wordglass::corpus::ReadOptions;
use wordglass::explain::explain_score;
use wordglass::workbench::{
    Candidate, CloudWeight, ClusterSettings, ClusterSpace, ReadingQuestion, Settings, Workbench,
};

use crate::workbench::{pastes, workbench};
use crate::{close, seeded};

fn clustered(text: &str, change: impl FnOnce(&mut ClusterSettings)) -> Workbench {
    let (mut workbench, mut settings) = (workbench(""), Settings::default());
    change(&mut settings.clusters);
    workbench.configure(text.into(), settings);
    workbench
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn scores_are_symmetric_bounded_and_explained(pairs in prop::collection::vec((0..4usize, 0..5usize), 1..30)) {
        let (groups, clusters): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let (forth, back) = (Agreement::new(&groups, &clusters).unwrap(), Agreement::new(&clusters, &groups).unwrap());
        prop_assert!(close(forth.homogeneity, back.completeness));
        for score in [Score::VMeasure, Score::AdjustedRand, Score::AdjustedMutualInformation] {
            prop_assert!(close(forth.get(score), back.get(score)) && forth.get(score) <= 1.0 + 1e-9);
            prop_assert!(close(explain_score(&forth, score).formula.evaluate(), forth.get(score)));
            prop_assert!(close(Agreement::new(&groups, &groups).unwrap().get(score), 1.0));
        }
    }
}

#[test]
fn a_document_typed_again_lands_where_it_is() {
    let text = pastes()[2].text();
    for (space, standardize) in
        [(ClusterSpace::Vectors, false), (ClusterSpace::Vectors, true), (ClusterSpace::Map, true)]
    {
        let workbench = clustered(&text, |settings| {
            (settings.space, settings.standardize) = (space, standardize)
        });
        let clusters = workbench.clusters().unwrap();
        let mut inertia = 0.0;
        for (document, line) in text.lines().enumerate() {
            let landed = workbench.membership(Candidate::Text(line.into())).unwrap();
            assert_eq!(
                (landed.own.0, landed.similar[0].excerpt.document),
                (clusters.labels[document], document)
            );
            assert!(
                (landed.place.0 - clusters.points.x[document])
                    .hypot(landed.place.1 - clusters.points.y[document])
                    < 1e-7
            );
            inertia += workbench.membership(Candidate::Document(document)).unwrap().own.1;
        }
        assert!((inertia / clusters.inertia - 1.0).abs() < 1e-6);
    }
}

#[test]
fn the_shared_word_is_what_holds_a_document_in_its_cluster() {
    let workbench =
        clustered("red fox\nred hen\nred ant\nblue sea\nblue sky\nblue jay", |settings| {
            settings.k = Some(2)
        });
    let why = workbench.membership(Candidate::Document(0)).unwrap();
    // With idfs ln(7/4) + 1 and ln(7/2) + 1, "red" has this share of each of its documents' squared length.
    let [red, fox] = [7.0_f64 / 4.0, 7.0 / 2.0].map(|ratio| (ratio.ln() + 1.0).powi(2));
    assert_eq!(why.pulls[0].term, "red");
    assert!(close(why.pulls[0].value, 2.0 * red / (red + fox)) && close(why.rest, 0.0));
    let reading =
        workbench.reading(ReadingQuestion { cluster: 1, cloud: CloudWeight::Count }).unwrap();
    assert_eq!((&*reading.distinctive[0].term, reading.distinctive[0].outside), ("blue", 0.0));
    assert_eq!(reading.cloud[0], ("blue".into(), 3.0));
}

#[test]
fn the_branches_below_a_cut_are_the_clusters() {
    let workbench = clustered(&pastes()[1].text(), |settings| {
        (settings.linkage, settings.k) = (Some(Linkage::Average), Some(3))
    });
    let (tree, clusters) = (workbench.branches().unwrap(), workbench.clusters().unwrap());
    assert_eq!(clusters.labels, [0, 0, 0, 1, 1, 1, 2, 2, 2]);
    assert_eq!(tree.branches.iter().filter(|branch| branch.cluster.is_none()).count(), 2);
    assert!(tree.branches.iter().all(|branch| {
        branch.cluster.is_none_or(|cluster| cluster == clusters.labels[branch.document])
    }));
}

#[test]
fn each_labelled_example_has_subjects_to_find() {
    for language in ["en", "ko", "ja", "pt"] {
        let mut workbench = clustered("", |settings| {
            (settings.linkage, settings.k) = (Some(Linkage::Ward), Some(4))
        });
        let name = format!("www/examples/labelled/{language}.jsonl");
        workbench
            .open_files(&[(
                std::fs::read(&name).unwrap(),
                ReadOptions { name, ..ReadOptions::default() },
            )])
            .unwrap();
        let score = workbench.quality().unwrap().known.unwrap().agreement.v_measure;
        assert!(score > 0.75, "{language}: {score}");
    }
}

//! Properties that must hold for any input, and the workbench as the page drives it.

mod charts;
mod clusters;
mod embedding;
mod explain;
mod files;
mod lab;
mod language_model;
mod similarity;
mod subwords;
mod text;
mod topics;
mod vectors;
mod workbench;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

/// Text made of the pieces that trouble tokenizers.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = "the|Cat|not|x|7|3.14|don't|’| | | |\n|\r\n|.|,|_|-|1. |•|İ|ß|ΟΔΟΣ|e\u{301}|\u{301}|é|학교|가|\u{1112}\u{1161}|猫|が|りんご|ゴー|किताब|แมว|👍🏽|𠮷|\u{200d}|\0";
    let pieces: Vec<&str> = pieces.split('|').collect();
    prop::collection::vec(prop::sample::select(pieces), 0..60).prop_map(|pieces| pieces.concat())
}

/// Short documents over a few words, so that many are alike, the same or empty.
fn small_corpus() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("([a-h] ){0,7}", 0..14).prop_map(|mut documents| {
        documents.push("a b".into());
        documents
    })
}

fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs()).max(1.0)
}

//! Weighs four sentences, compares them, and groups them: `cargo run --example clusters`.

use wordglass::cluster::{KMeans, KMeansOptions, Points};
use wordglass::language::{StopList, StopWords};
use wordglass::similarity::Measure;
use wordglass::{Options, Stepper, tfidf};

const DOCUMENTS: [&str; 4] = [
    "The sky is blue.",
    "The sun is bright.",
    "The sun in the sky is bright",
    "We can see the shining sun, the bright sun.",
];

fn main() -> wordglass::Result<()> {
    let mut options = Options::default();
    options.words.stop_words = StopWords::List(StopList::ScikitLearn);
    let model = tfidf(&DOCUMENTS, &options)?;
    println!("Terms: {}", model.counts.terms().collect::<Vec<_>>().join(", "));

    // A cosine is undefined for a document that has no terms.
    if let Some(cosine) = Measure::Cosine.of(model.weights.row(0), model.weights.row(2)) {
        println!("Cosine of the first and the third: {cosine:.3}");
    }

    let points = Points::new(&model.weights.into());
    let clustering = KMeans::new(points, &KMeansOptions::new(2))?.fit()?;
    for (cluster, document) in clustering.labels.iter().zip(DOCUMENTS) {
        println!("Cluster {cluster}: {document}");
    }
    Ok(())
}

//! `cargo bench --no-default-features -- FILE`: the crate compiled natively, on some of the cases
//! of `cases.ts`.

use std::hint::black_box;
use std::time::Instant;

use wordglass::cluster::{KMeans, KMeansOptions, Linkage, Merging, Points, Silhouettes};
use wordglass::corpus::{ReadOptions, read_documents};
use wordglass::matrix::Matrix;
use wordglass::reduce::{Pca, PcaOptions};
use wordglass::similarity::{Comparison, Measure};
use wordglass::{Options, Preset, Result, Stepper, tfidf};

/// Prints the median of five runs, each of which is told its number.
fn time<T>(name: &str, work: impl Fn(u32) -> Result<T>) -> Result<()> {
    let mut times = Vec::new();
    for run in 0..5 {
        let start = Instant::now();
        black_box(work(run)?);
        times.push(start.elapsed());
    }
    times.sort();
    println!("{name:<14}{:>10.1} ms", 1000.0 * times[2].as_secs_f64());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let name = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let name = name.ok_or("name a corpus: cargo bench --no-default-features -- FILE")?;
    let bytes = std::fs::read(&name)?;
    let documents = read_documents(&bytes, &ReadOptions { name, ..Default::default() })?.documents;
    let options = Options::preset(Preset::ScikitLearn);
    let all: Matrix = tfidf(&documents, &options)?.weights.into();
    let rows = documents.len().min(3000);
    let some: Matrix = tfidf(&documents[..rows], &options)?.weights.into();

    time("tfidf", |_| tfidf(&documents, &options))?;
    time("cosine", |_| Comparison::new(&some, Measure::Cosine).all_pairs())?;
    time("kmeans", |seed| {
        let options =
            KMeansOptions { seed, restarts: 3, ..KMeansOptions::new((rows / 3).clamp(1, 20)) };
        KMeans::new(Points::new(&all), &options)?.fit()
    })?;
    time("pca", |_| Pca::new(&all, &PcaOptions::default())?.fit())?;
    time("silhouette", |_| {
        Silhouettes::new(&some, vec![(0..rows).map(|row| row % 3).collect()], 0)?.fit()
    })?;
    time("linkage", |_| Merging::new(&some, Linkage::Single)?.fit())?;
    Ok(())
}

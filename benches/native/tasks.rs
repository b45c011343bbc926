//! Each task through the Rust API, with the same numbers to sum it up as `api/tasks.ts` gives.

use std::collections::HashSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wordglass::cluster::{Agreement, Elbow, KMeans, Merging, Points, Silhouettes};
use wordglass::corpus::{read_documents, read_docword};
use wordglass::language_model::{LanguageModel, NeuralModel, NgramModel, Part, Scoring};
use wordglass::matrix::{Matrix, Row};
use wordglass::reduce::{Lsa, Pca, Tsne};
use wordglass::similarity::{Comparison, EditTable, Measure, Unit, edit_distances, levenshtein};
use wordglass::text::{self, Dictionaries, Sequencing, WordOptions};
use wordglass::topics::Lda;
use wordglass::vectorize::{Counts, DocumentCount, Tally, TermOptions};
use wordglass::{Options, Preset, Stepper, embedding, language, subword, tfidf};

use crate::{Result, Watch};

#[derive(Deserialize)]
pub struct Job {
    task: String,
    documents: Vec<String>,
    #[serde(default)]
    options: Map<String, Value>,
}

impl Job {
    fn options<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(T::deserialize(&self.options)?)
    }

    fn option<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        Ok(T::deserialize(self.options.get(name).unwrap_or(&Value::Null))?)
    }
}

/// A number for each row that depends on every cell and on its column.
fn digest(matrix: Matrix) -> Vec<f64> {
    let columns = matrix.shape().1 as f64;
    let weighed = |(column, value): (usize, f64)| value * (1.0 + column as f64 / columns);
    let row = |row: Row| row.iter().map(weighed).sum::<f64>() / columns;
    [columns].into_iter().chain(matrix.to_sparse().iter().map(row)).collect()
}

pub fn run(job: &Job, dictionaries: &Dictionaries, watch: &mut Watch) -> Result<Vec<f64>> {
    let documents = &job.documents;
    Ok(match &*job.task {
        "read" => {
            let (bytes, options) = (documents[0].as_bytes(), job.options()?);
            let corpus = watch.time(|| read_documents(bytes, &options))?;
            let labels: HashSet<_> = corpus.labels.iter().flatten().collect();
            let parts = corpus.documents.iter().map(|text| text.split('e').count()).sum();
            [corpus.documents.len(), labels.len(), parts].map(|count| count as f64).into()
        }
        "read-docword" => {
            let terms = TermOptions { min_df: DocumentCount::Documents(0), ..Default::default() };
            let bag = || read_docword(documents[0].as_bytes(), documents[1].as_bytes());
            digest(watch.time(|| Counts::new(&*Tally::of_bag(&bag()?)?, &terms))?.matrix.into())
        }
        "tokenize" => {
            let options = job.options()?;
            vec![watch.time(|| text::tokenize(&documents[0], &options))?.tokens.len() as f64]
        }
        "sentences" => {
            let language = job.option("language")?;
            vec![watch.time(|| language::sentences(&documents[0], language))?.len() as f64]
        }
        "tags" => vec![watch.time(|| text::tag(&documents[0], dictionaries))?.len() as f64],
        "agreement" => {
            let rows = 0..documents.len();
            let labels = |kinds| rows.clone().map(|row| row * row % kinds).collect::<Vec<_>>();
            let (known, found) = (labels(20), labels(14));
            let scores = watch.time(|| Agreement::new(&known, &found))?;
            vec![scores.v_measure, scores.adjusted_rand, scores.adjusted_mutual_information]
        }
        "align" => {
            let table = || EditTable::new(&documents[0], &documents[1], Unit::Codepoint);
            let aligned = watch.time(|| table().map(|table| (table.distance(), table.edits())))?;
            vec![aligned.0 as f64]
        }
        "neural" => {
            let options = job.options()?;
            watch.time(|| NeuralModel::fit(&Part::of_lines(documents)?, &options))?;
            Vec::new()
        }
        "tfidf" => {
            let options: Options = job.options()?;
            let options = Options { words: options.words.with(dictionaries), ..options };
            digest(watch.time(|| tfidf(documents, &options))?.weights.into())
        }
        "levenshtein" => {
            vec![watch.time(|| levenshtein(&documents[0], &documents[1], Unit::Codepoint))? as f64]
        }
        "edit-distances" => {
            let all: Matrix = watch.time(|| edit_distances(documents, Unit::Codepoint))?.into();
            vec![all.to_sparse().values().iter().sum()]
        }
        "subwords" => {
            let (algorithm, pieces) = (job.option("algorithm")?, job.option("pieces")?);
            let words = || {
                subword::Words::of(
                    documents,
                    &WordOptions { lowercase: false, ..Default::default() },
                )
            };
            watch.time(|| subword::Training::new(words()?, algorithm, pieces)?.fit())?;
            Vec::new()
        }
        "ngrams" => ngrams(job, watch)?,
        "word-vectors" => word_vectors(job, watch)?,
        _ => on_weights(job, watch)?,
    })
}

fn on_weights(job: &Job, watch: &mut Watch) -> Result<Vec<f64>> {
    let model = tfidf(&job.documents, &Options::preset(Preset::ScikitLearn))?;
    let (matrix, rows) = (&Matrix::from(model.weights.clone()), job.documents.len());
    Ok(match &*job.task {
        "transform" => digest(watch.time(|| model.transform(&job.documents))?.weights.into()),
        "cosine" | "euclidean" | "jaccard" => {
            let measure = Measure::deserialize(Value::from(&*job.task))?;
            digest(watch.time(|| Comparison::new(matrix, measure).all_pairs())?)
        }
        "neighbours" => {
            let lists =
                watch.time(|| Comparison::new(matrix, Measure::Cosine).all_neighbours(10))?;
            lists.iter().map(|list| list.iter().map(|near| near.value).sum()).collect()
        }
        "kmeans" => {
            let options = job.options()?;
            vec![watch.time(|| KMeans::new(Points::new(matrix), &options)?.fit())?.inertia]
        }
        "elbow" => {
            let options = job.options()?;
            watch.time(|| Elbow::new(Points::new(matrix), &options)?.fit())?.inertias
        }
        "silhouette" => {
            let labels = vec![(0..rows).map(|row| row % 3).collect()];
            vec![watch.time(|| Silhouettes::new(matrix, labels, 0)?.fit())?[0].mean]
        }
        "linkage" => {
            let method = job.option("method")?;
            let tree = watch.time(|| Merging::new(matrix, method)?.fit())?;
            vec![tree.merges.iter().map(|merge| merge.height).sum()]
        }
        "pca" => {
            watch.time(|| Pca::new(matrix, &Default::default())?.fit())?.explained_variance_ratio
        }
        "lsa" => {
            let options = job.options()?;
            watch.time(|| Lsa::new(matrix, &options)?.fit())?.singular_values
        }
        "tsne" => vec![watch.time(|| Tsne::new(matrix, &Default::default())?.fit())?.divergence],
        "lda" => {
            let (counts, options) = (model.counts.matrix.clone().into(), job.options()?);
            let found = watch.time(|| Lda::new(&counts, options)?.fit())?;
            found.likelihoods.last().map(|parts| parts.per_word()).into_iter().collect()
        }
        task => return Err(format!("there is no task `{task}`").into()),
    })
}

fn ngrams(job: &Job, watch: &mut Watch) -> Result<Vec<f64>> {
    let lines =
        |tenth| job.documents.iter().enumerate().filter(move |(at, _)| (at % 10 == 0) == tenth);
    let [train, mut test] =
        [false, true].map(|tenth| lines(tenth).map(|(_, line)| line.clone()).collect::<Vec<_>>());
    if let Some(most) = job.option("scored")? {
        test = vec![test.join(" ").split_whitespace().take(most).collect::<Vec<_>>().join(" ")];
    }
    let options = job.option("model")?;
    let [[score]] = watch.time(|| {
        let model = NgramModel::fit(&Part::of_lines(&train)?, &options)?;
        let stream = model.lexicon().stream(&Part::of_lines(&test)?)?;
        Scoring::new([stream], |ngram: &[u32]| [model.probability(ngram)]).fit()
    })?;
    Ok(vec![score.value()])
}

fn word_vectors(job: &Job, watch: &mut Watch) -> Result<Vec<f64>> {
    let (words, options): (WordOptions, _) = (job.options()?, job.options()?);
    let vectors = watch.time(|| {
        let corpus = Sequencing::new(job.documents.clone(), &words, None)?.fit()?;
        embedding::Training::new(&corpus, &options)?.fit()
    })?;
    let common = vectors.size().min(500);
    let blends = vectors.words().take(common).filter_map(|word| vectors.of_word(word));
    let nearest: f64 = blends.map(|blend| vectors.near_words(&blend, 1)[0].cosine).sum();
    Ok(vec![vectors.size() as f64, nearest / common as f64])
}

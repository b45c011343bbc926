//! The scripts of the Topics view.

use super::vectors::Upto;
use super::{Pipeline, Script};
use crate::Result;
use crate::topics::LdaOptions;

/// A matrix of up to this many cells is decomposed whole.
const DENSE: usize = 1_000_000;

impl Pipeline<'_> {
    /// Prints the first `rank` topics of a matrix of this shape, and the documents that are nearest
    /// among them to a new text, or else to the first document.
    pub fn lsa(
        &self,
        rank: usize,
        (rows, columns): (usize, usize),
        text: Option<&str>,
    ) -> Result<Script> {
        let mut script = self.write(text.map_or(Upto::Weights, Upto::Query))?;
        script.import("import numpy as np");
        script.import("from sklearn.metrics.pairwise import cosine_similarity");
        script.line(format!("rank = {rank}"));
        // ARPACK cannot find every singular value of a matrix.
        if rows.saturating_mul(columns) <= DENSE || rank >= rows.min(columns) {
            script.line("_, sigma, topics = np.linalg.svd(weights.toarray(), full_matrices=False)");
            script.line("sigma, topics = sigma[:rank], topics[:rank]");
        } else {
            script.import("from scipy.sparse.linalg import svds");
            script.line("_, sigma, topics = svds(weights, rank, random_state=0)");
            script.line("sigma, topics = sigma[::-1], topics[::-1]");
        }
        script.line(
            "# A topic's sign is arbitrary, so its heaviest term is made positive. Where terms or
# singular values tie, the page may choose otherwise.
topics *= np.sign(topics[range(rank), abs(topics).argmax(axis=1)])[:, None]
coordinates = weights @ topics.T  # U times sigma

for number, (value, topic) in enumerate(zip(sigma, topics), 1):
    heaviest = np.argsort(-abs(topic), kind=\"stable\")[:8]
    print(number, value.round(3), *(f\"{terms[t]} {topic[t]:.3f}\" for t in heaviest))
",
        );
        script.line(match text {
            Some(_) => "row = query_weights",
            None => "row = weights[:1]",
        });
        script.line(
            "place = row @ topics.T
latent = cosine_similarity(place, coordinates)[0]
plain = cosine_similarity(row, weights)[0]
for document in np.argsort(-latent, kind=\"stable\")[:10]:
    print(document + 1, latent[document].round(3), plain[document].round(3))",
        );
        Ok(script)
    }

    /// Prints the likelihood of LDA, its topics' most relevant terms, and the first mixtures.
    pub fn lda(&self, options: LdaOptions, lambda: f64) -> Result<Script> {
        let LdaOptions { topics, sweeps, alpha, eta, seed } = options;
        let mut script = self.write(Upto::Counts)?;
        script.import("import numpy as np");
        script.import("import tomotopy");
        script.line(format!(
            "# tomotopy draws other random numbers than the page, so its topics come in another order
# and differ in detail. On a large corpus the likelihood is nearly the same.
model = tomotopy.LDAModel(k={topics}, alpha={alpha:?}, eta={eta:?}, seed={seed})
model.optim_interval = 0  # Otherwise it changes alpha as it goes.
for row in counts:
    if row.nnz:
        model.add_doc([terms[column] for column in np.repeat(row.indices, row.data)])
model.train({sweeps}, workers=1)
print(model.ll_per_word)

weight = {lambda:?}  # The lambda of relevance
overall = model.used_vocab_freq / model.num_words
drawn = {{pair for document in model.docs for pair in zip(document.words, document.topics)}}
for topic in range(model.k):
    probability = model.get_topic_word_dist(topic)
    relevance = weight * np.log(probability) + (1 - weight) * np.log(probability / overall)
    best = [word for word in np.argsort(-relevance) if (word, topic) in drawn][:10]
    print(topic + 1, *(model.used_vocabs[word] for word in best))

mixtures = np.array([document.get_topic_dist() for document in model.docs])
print(mixtures[:20].round(3))"
        ));
        Ok(script)
    }
}

//! Scripts that make word vectors: gensim where it has the model, and NumPy where it does not.

use super::words::{Cutter, Words};
use super::{Documents, Script, literal};
use crate::Result;
use crate::embedding::{
    Architecture, EmbeddingMethod, EmbeddingOptions, EmbeddingRecipe, Nearness, Objective, Sides,
    WindowCounting,
};
use crate::text::WordOptions;

const OTHER_NUMBERS: &str =
    "# The settings are the page's, but the random numbers are not: the vectors will differ.";

/// Starts a script that has `sentences`, the words of each document.
pub fn sentences(documents: Documents, options: &WordOptions) -> Result<Script> {
    let mut script = Script::default();
    let words = Words::of(documents, options)?;
    if words.cutter != Cutter::Listed {
        documents.write(&mut script);
    }
    words.write_analyzer(&mut script, "analyze")?;
    script.line("sentences = [analyze(document) for document in documents]\n");
    Ok(script)
}

/// Adds `terms` and `counts`, the co-occurrence matrix.
pub fn counts(script: &mut Script, counting: WindowCounting, min_count: usize) {
    script.import("from collections import Counter");
    script.import("from scipy.sparse import coo_array");
    let (window, apart) = (counting.window, counting.sides == Sides::Apart);
    let weight = match counting.nearness {
        Nearness::Count => "1.0".into(),
        Nearness::Ramp => format!("{}.0 - distance", window + 1),
        Nearness::Harmonic => "1 / distance".into(),
    };
    script.line(format!(
        "seen = Counter(word for sentence in sentences for word in sentence)
terms = [word for word, count in seen.most_common() if count >= {min_count}]
row_of = {{word: row for row, word in enumerate(terms)}}
cells = Counter()
for sentence in sentences:
    rows = [row_of[word] for word in sentence if word in row_of]
    for distance in range(1, {window} + 1):
        for earlier, later in zip(rows, rows[distance:]):
            cells[later, earlier] += {weight}
places = [word for word, _ in cells], [other for _, other in cells]
before = coo_array((list(cells.values()), places), shape=(len(terms), len(terms)))"
    ));
    if apart {
        script.import("from scipy.sparse import hstack");
    }
    let both = if apart { "hstack([before, before.T])" } else { "(before + before.T)" };
    script
        .line(format!("counts = {both}.tocsr()\nprint(terms[:10], counts[:10, :10].toarray())\n"));
}

/// Adds `vectors`, and prints the neighbours of `word`.
pub fn trained(
    script: &mut Script,
    options: &EmbeddingOptions,
    recipe: &EmbeddingRecipe,
    word: &str,
) {
    let dimensions = options.dimensions;
    match options.method {
        EmbeddingMethod::Hal => {
            counts(script, WindowCounting::hal(options.window), recipe.min_count);
            script.line(format!(
                "variances = counts.power(2).mean(axis=0) - counts.mean(axis=0) ** 2
columns = np.sort(np.argsort(-variances.round(12), kind=\"stable\")[:{dimensions}])
embedding = counts[:, columns].toarray()"
            ));
            keyed(script);
        }
        EmbeddingMethod::Glove => {
            counts(script, WindowCounting::glove(options.window), recipe.min_count);
            glove(script, options, recipe);
            keyed(script);
        }
        _ => gensim(script, options, recipe),
    }
    script.line(format!("print(vectors.most_similar({}))", literal::string(word)));
}

fn keyed(script: &mut Script) {
    script.import("import numpy as np");
    script.import("from gensim.models import KeyedVectors");
    script
        .line("vectors = KeyedVectors(embedding.shape[1])\nvectors.add_vectors(terms, embedding)");
}

fn glove(script: &mut Script, options: &EmbeddingOptions, recipe: &EmbeddingRecipe) {
    let (
        &EmbeddingOptions { dimensions, seed, .. },
        &EmbeddingRecipe { epochs, learning_rate, .. },
    ) = (options, recipe);
    script.line(format!(
        "{OTHER_NUMBERS}
# gensim has no GloVe, so this is AdaGrad in NumPy, on a few cells at a time.
random, pairs = np.random.default_rng({seed}), counts.tocoo()
table = random.uniform(-1, 1, (2, len(terms), {dimensions} + 1)) / {dimensions}
table[:, :, -1] = 0  # The last column is the bias.
squares = np.ones_like(table)
for _ in range({epochs}):
    for batch in np.array_split(random.permutation(pairs.nnz), 1 + pairs.nnz // 256):
        rows, x = (pairs.row[batch], pairs.col[batch]), pairs.data[batch]
        w, c = table[0, rows[0]], table[1, rows[1]]
        miss = (w * c)[:, :-1].sum(axis=1) + w[:, -1] + c[:, -1] - np.log(x)
        slope = np.minimum(1, (x / 10) ** 0.75) * miss
        w[:, -1] = c[:, -1] = 1
        for side, other in enumerate((c, w)):
            gradient, at = slope[:, None] * other, (side, rows[side])
            np.add.at(table, at, -{learning_rate} * gradient / np.sqrt(squares[at]))
            np.add.at(squares, at, gradient**2)
embedding = table.sum(axis=0)[:, :-1]"
    ));
}

fn gensim(script: &mut Script, options: &EmbeddingOptions, recipe: &EmbeddingRecipe) {
    let tree = options.objective == Objective::HierarchicalSoftmax;
    let mut arguments = vec![
        "pieces".into(),
        format!("sg={}", u8::from(options.architecture == Architecture::SkipGram)),
        format!("hs={}", u8::from(tree)),
        format!("negative={}", if tree { 0 } else { options.negative }),
        format!("vector_size={}", options.dimensions),
        format!("window={}", options.window),
        format!("shrink_windows={}", if options.shrink_windows { "True" } else { "False" }),
        format!("min_count={}", recipe.min_count),
        format!("sample={}", recipe.sample),
        format!("epochs={}", recipe.epochs),
        format!("alpha={}", recipe.learning_rate),
        format!("seed={}", options.seed),
        "workers=1".into(),
    ];
    let model = if options.method == EmbeddingMethod::FastText {
        let (least, most) = recipe.subwords;
        arguments.extend([
            format!("min_n={least}"),
            format!("max_n={most}"),
            "bucket=200_000".into(),
        ]);
        script.import("from gensim.models import FastText");
        "vectors = FastText"
    } else {
        script.import("from gensim.models import Word2Vec");
        "vectors = Word2Vec"
    };
    script.line("# gensim reads only 10,000 words of a sentence.");
    script.line(
        "pieces = [s[at : at + 10_000] for s in sentences for at in range(0, len(s), 10_000)]",
    );
    script.line(OTHER_NUMBERS);
    script.call(model, &arguments, ".wv");
}

/// Reads the first words of a file, and prints the neighbours of `word`, or else of the first.
pub fn pretrained(file: &str, most: usize, word: &str) -> Script {
    let mut script = Script::default();
    script.import("import numpy as np");
    script.import("from itertools import islice");
    script.line(format!(
        r#"# Run this in the folder that holds the file.
with open({}, encoding="utf-8-sig", errors="replace") as file:
    lines = (line.strip().replace("\t", " ") for line in file if line.strip())
    rows = [[field for field in line.split(" ") if field] for line in islice(lines, {most} + 1)]
has_sizes = len(rows[0]) == 2 and all(size.isdigit() for size in rows[0])
rows = rows[1:] if has_sizes else rows[:{most}]
width = len(rows[0]) - 1
first = {{}}
for row in rows:
    first.setdefault(" ".join(row[:-width]), row[-width:])
terms, embedding = list(first), np.array(list(first.values()), dtype=np.float32)"#,
        literal::string(file)
    ));
    keyed(&mut script);
    script.line(format!("word = {}", literal::string(word)));
    script.line("print(vectors.most_similar(word if word in vectors else terms[0]))");
    script
}

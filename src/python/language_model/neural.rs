//! The neural model in NumPy, which draws the same numbers as the page.

use super::{ModelScript, NUMBERED};
use crate::language_model::{HALF_RATE, LEAST_GROUP, NeuralOptions, SPREAD};
use crate::python::Script;

impl ModelScript {
    /// The same network from the same seed, with its perplexities after each epoch.
    pub fn neural(self, options: &NeuralOptions) -> Script {
        let NeuralOptions { order, min_count, dimensions, hidden, epochs, rate, seed } = options;
        let code = format!(
            r#"n, dimensions, hidden, epochs, seed = {order}, {dimensions}, {hidden}, {epochs}, {seed}
vocabulary = vocabulary_of(train, n, {min_count})
{NUMBERED}
number = {{word: row for row, word in enumerate(words)}}
sides = [
    [[number.get(word, 0) for word in ngram] for ngram in padded_ngrams(text, n)]
    for text in (train, test)
]

# The softmax has two stages: a group of `size` words, then a word. A row ends with its bias.
size = max(int(len(words) ** 0.5), {LEAST_GROUP})
random = np.random.RandomState(seed)
embedding = random.uniform(-{SPREAD}, {SPREAD}, (len(words), dimensions))
layer = random.uniform(-{SPREAD}, {SPREAD}, (hidden, (n - 1) * dimensions + 1))
to_group = random.uniform(-{SPREAD}, {SPREAD}, (-(-len(words) // size), hidden + 1))
to_word = random.uniform(-{SPREAD}, {SPREAD}, (len(words), hidden + 1))


def surprise(ngram, rate=0.0):
    """-ln P of the last word. With a rate, also one step of gradient descent."""
    *context, word = ngram
    x = np.append(embedding[context], 1)
    h = np.append(np.tanh(layer @ x), 1)
    group, place = divmod(word, size)
    loss, by_h = 0.0, 0.0
    for rows, right in (to_group, group), (to_word[group * size :][:size], place):
        p = np.exp(rows @ h - max(rows @ h))
        p /= p.sum()
        loss -= np.log(p[right])
        p[right] -= 1
        by_h += p @ rows
        rows -= rate * np.outer(p, h)
    by_sum = (by_h * (1 - h * h))[:-1]
    np.subtract.at(embedding, context, rate * (by_sum @ layer)[:-1].reshape(n - 1, -1))
    layer[:] -= rate * np.outer(by_sum, x)
    return loss


scores, seen = [], 0
for epoch in range(epochs + 1):
    random = np.random.RandomState((seed + epoch) % 2**32)
    queue = list(sides[0]) if epoch else []
    for i in range(len(queue)):
        j = i + int(random.rand() * (len(queue) - i))
        queue[i], queue[j] = queue[j], queue[i]
        surprise(queue[i], {rate:?} / (1 + seen / {HALF_RATE}))
        seen += 1
    scores.append([np.exp(np.mean([surprise(g) for g in side])) for side in sides if side])
    print(epoch, *scores[-1])"#
        );
        self.ending(None, &code)
    }
}

// Trees, scores and t-SNE beside SciPy's and scikit-learn's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { agreement, close, fixture, linkage, separation, silhouette, tfidf, tsne } from "./wordglass.js";

const [{ points, documents }, expected] = [fixture("clusters"), fixture("scores")];

for (const [name, data] of Object.entries({ Points: points, Documents: tfidf(documents) })) {
  for (const { options, merges, order, labels } of expected[`linkageOn${name}`]) {
    test(`${options.method} linkage on ${name}`, () => {
      const found = linkage(data, options);
      close(
        found.merges.map(({ a, b, height, size }) => [a, b, height, size]),
        merges,
      );
      assert.deepEqual([found.order, found.labels], [order, labels]);
    });
  }

  test(`silhouette, intra and inter on ${name}`, () => {
    for (const { labels, samples, mean, intra, inter } of expected[`shapeOn${name}`]) {
      for (const given of [labels, Int32Array.from(labels), labels.map((label) => `cluster ${label}`)]) {
        const found = silhouette(data, given);
        close([found.mean, found.samples], [mean, samples]);
        close(Object.values(separation(data, given)), [intra, inter, intra / inter]);
      }
    }
  });

  test(`t-SNE on ${name} fits as well as scikit-learn's, and the same each time`, () => {
    const [{ options, divergence }] = expected[`tsneOn${name}`];
    const found = tsne(data, options);
    close(found.divergence, divergence, 0.15 * divergence);
    assert.deepEqual(tsne(data, options).coordinates.toArray(), found.coordinates.toArray());
  });
}

test("agreement with known labels", () => {
  for (const { known, labels, ...scores } of expected.agreement) {
    const found = agreement(known, labels);
    for (const [score, value] of Object.entries(scores))
      close(found[score], value, 1e-9, `${score} of ${known.length}`);
  }
  assert.deepEqual(agreement(["cat", "dog", "cat"], [7, 7, 2]).contingency, [
    [1, 1],
    [1, 0],
  ]);
});

test("of more than 5,000 rows the silhouette is of a seeded sample, and says so", () => {
  const rows = Array.from({ length: 5200 }, (_, row) => [row % 2]);
  const found = silhouette(rows, rows.flat());
  assert.deepEqual(
    [found.mean, new Set(found.rows).size, found.notices],
    [1, 5000, [{ code: "sampled", sample: 5000, total: 5200 }]],
  );
  assert.throws(() => linkage(rows), { limit: "pairwise-documents" });
  assert.throws(() => tsne(rows), { limit: "pairwise-documents" });
});

test("degenerate input gives a result or a clear error", () => {
  assert.deepEqual(linkage([[1]], { k: 1 }), { merges: [], order: [0], labels: [0] });
  assert.deepEqual(silhouette([[1], [1], [1], [1]], [0, 0, 1, 1]).samples, [0, 0, 0, 0]);
  for (const rows of [[[1]], Array(40).fill([1, 2])]) {
    const { coordinates, divergence } = tsne(rows);
    assert.ok([...coordinates.toArray().flat(), divergence].every(Number.isFinite));
  }
  assert.throws(() => silhouette([[1], [2]], [0, 0]), { message: /at least two clusters/ });
  assert.throws(() => silhouette([[1], [2]], [0, 1, 1]), { message: /one for each of the 2 rows/ });
  assert.throws(() => separation([[1], [2]], [0, 1, 1]), { message: /`labels`/ });
  assert.throws(() => agreement([0], [Number.NaN]), { message: /`labels`/ });
  assert.throws(() => linkage([[1], [2]], { k: 3 }), { message: /`k`/ });
  assert.throws(() => tsne([[1], [2]], { perplexity: 0 }), { message: /`perplexity`/ });
});

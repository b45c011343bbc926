// Our results beside those of scikit-learn, gensim, NLTK and RapidFuzz.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as w from "./wordglass.js";

const { close, fixture, texts } = w;

for (const [index, expected] of fixture("vectors").tfidf.entries()) {
  test(`tfidf ${index}: ${JSON.stringify(expected.options)}`, () => {
    const { documents, options } = expected;
    assert.deepEqual(
      documents.map((text) => texts(w.tokenize(text, options).tokens)),
      expected.tokens,
    );
    const matrix = w.tfidf(documents, options);
    assert.deepEqual(matrix.terms(), expected.terms);
    close(matrix.toArray(), expected.weights, 1e-12);
    close(matrix.transform(expected.others).toArray(), expected.otherWeights, 1e-12);
  });
}

test("cosine, Euclidean distance, Jaccard and neighbours", () => {
  for (const expected of fixture("distances").pairwise) {
    const matrix = w.tfidf(expected.documents, expected.options);
    for (const data of [matrix, matrix.toArray()]) {
      close(w.cosine(data).toArray(), expected.cosine);
      close(w.euclidean(data).toArray(), expected.euclidean);
      close(w.euclidean(data, { normalize: true }).toArray(), expected.normalized);
      close(w.jaccard(data).toArray(), expected.jaccard);
    }
    for (const [measure, sign] of [
      ["cosine", -1],
      ["euclidean", 1],
    ]) {
      const others = expected[measure][1].map((value, document) => ({ document, value })).toSpliced(1, 1);
      const nearest = others.sort((a, b) => sign * (a.value - b.value)).slice(0, 3);
      const found = w.neighbours(matrix, 1, { measure, count: 3 });
      assert.deepEqual(w.allNeighbours(matrix, { measure, count: 3 })[1], found);
      assert.deepEqual(
        found.map(({ document }) => document),
        nearest.map(({ document }) => document),
      );
      close(
        found.map(({ value }) => value),
        nearest.map(({ value }) => value),
      );
    }
  }
});

test("edit distance", () => {
  for (const { a, b, ...expected } of fixture("distances").levenshtein) {
    for (const [unit, distance] of Object.entries({ ...expected, grapheme: expected.codepoint })) {
      assert.equal(w.levenshtein(a, b, { unit }), distance);
      assert.equal(w.align(a, b, { unit }).distance, distance);
      assert.deepEqual([...w.editDistances([a, b], { unit }).row(1)], [distance, 0]);
    }
  }
});

const clusters = fixture("clusters");
const inputs = { Points: clusters.points, Documents: w.tfidf(clusters.documents) };

for (const [name, data] of Object.entries(inputs)) {
  for (const expected of clusters[`kmeansOn${name}`]) {
    test(`kmeans on ${name}: ${JSON.stringify(expected.options)}`, () => {
      const found = w.kmeans(data, expected.options);
      assert.deepEqual(found.labels, expected.labels);
      assert.equal(found.iterations, expected.iterations);
      close(found.inertia, expected.inertia);
      close(found.centroids.row(0), expected.firstCentroid);
    });
  }

  test(`the elbow on ${name}`, () => {
    const { inertias } = w.elbow(data, { maxK: 9, seed: 7 });
    const expected = clusters[`kmeansOn${name}`].filter(({ options }) => options.seed === 7);
    close(
      expected.map(({ options }) => inertias[options.k - 1]),
      expected.map(({ inertia }) => inertia),
    );
  });

  test(`pca on ${name}`, () => {
    for (const expected of clusters[`pcaOn${name}`]) {
      const found = w.pca(data, expected.options);
      close(found.explainedVarianceRatio, expected.explainedVarianceRatio);
      close(found.components.row(0), expected.firstComponent, 1e-7);
      close(found.coordinates.toArray(), expected.coordinates, 1e-7);
    }
  });
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { close, fixture, foldIn, lda, lsa, pca, readDocword, tfidf } from "./wordglass.js";

const expected = fixture("topics");
const weigh = (documents) => tfidf(documents, { preset: "scikit-learn" });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const bag = () => readDocword(Buffer.from("2\n3\n3\n1 1 3\n1 2 4\n2 3 2\n"), Buffer.from("cat\ndog\nsea\n"));

test("LSA is not PCA: it subtracts no means", () => {
  const matrix = tfidf(["tea milk", "tea lemon", "tea sugar", "tea milk sugar"]);
  close(lsa(matrix, { components: 3 }).singularValues, [1.538541, 0.94391, 0.833884], 1e-6);
  close(pca(matrix, { components: 3 }).explainedVarianceRatio, [0.566953, 0.402813, 0.030234], 1e-6);
});

for (const peer of expected.lsa) {
  test(`LSA matches SciPy and scikit-learn: ${peer.name}`, () => {
    const matrix = weigh(peer.documents);
    const { singularValues, documents, topics } = lsa(matrix, { components: peer.components });
    close(singularValues, peer.singularValues);
    assert.deepEqual(topics.terms(), matrix.terms());
    close(foldIn(matrix, topics).toArray(), documents.toArray(), 1e-6);
    if (!peer.new) return;
    close(documents.toArray().slice(0, 6), peer.coordinates, 1e-6);
    close(
      topics.toArray().map((row) => row.slice(0, 12)),
      peer.topics,
      1e-6,
    );
    close(foldIn(matrix.transform(peer.new), topics).toArray(), peer.folded, 1e-6);
  });
}

test("LSA takes a bag of words, and gives zeros beyond the rank", () => {
  const { singularValues, documents, topics } = lsa(bag(), { components: 3 });
  close(singularValues, [5, 2, 0]);
  close(documents.toArray(), [
    [5, 0, 0],
    [0, 2, 0],
  ]);
  close(topics.toArray(), [
    [0.6, 0.8, 0],
    [0, 0, 1],
    [0, 0, 0],
  ]);
  assert.deepEqual(
    lsa([
      [0, 0],
      [0, 0],
    ]).singularValues,
    [0, 0],
  );
});

test("LSA keeps its digits on huge and tiny numbers", () => {
  for (const scale of [1e99, 1e-200]) {
    const { singularValues } = lsa([
      [3 * scale, 4 * scale, 0],
      [0, 0, 2 * scale],
    ]);
    close(
      singularValues.map((value) => value / scale),
      [5, 2],
    );
  }
});

for (const { options, mean } of expected.lda) {
  test(`LDA's likelihood is tomotopy's: ${JSON.stringify(options)}`, () => {
    const matrix = weigh(expected.ldaDocuments);
    const runs = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => lda(matrix, { ...options, seed }).logLikelihood);
    // With one topic nothing is left to chance, and only tomotopy's single precision differs.
    close(sum(runs) / runs.length / mean, 1, options.topics === 1 ? 1e-4 : 0.01);
  });
}

test("coherence is gensim's u_mass", () => {
  for (const { documents, coherence } of expected.coherence) {
    close(lda(tfidf(documents), { topics: 1, sweeps: 0 }).coherence, [coherence]);
  }
  assert.deepEqual(lda([[3]], { topics: 1 }).coherence, [null]);
});

test("LDA takes the counts behind weights, and a seed decides everything", () => {
  const documents = expected.ldaDocuments.slice(0, 30);
  const counts = tfidf(documents, { idf: "none", norm: "none" }).toArray();
  const run = (matrix, seed) => lda(matrix, { topics: 3, sweeps: 20, seed });
  const [first, again, other] = [run(tfidf(documents), 1), run(counts, 1), run(counts, 2)];
  assert.deepEqual(first.topics.toArray(), again.topics.toArray());
  assert.notEqual(first.logLikelihood, other.logLikelihood);
  assert.equal(first.logLikelihoods.length, 21);
  close([...first.documents.toArray(), ...first.topics.toArray()].map(sum), Array(33).fill(1));
});

test("LDA takes a bag of words", () => {
  const { topics } = lda(bag(), { topics: 1, eta: 1 });
  assert.deepEqual(topics.terms(), ["cat", "dog", "sea"]);
  close(topics.row(0), [4 / 12, 5 / 12, 3 / 12]);
});

test("what cannot be used is refused by name", () => {
  const matrix = tfidf(["tea milk", "tea lemon"]);
  for (const components of [0, 201, 1.5, -1]) assert.throws(() => lsa(matrix, { components }), /components/);
  for (const options of [
    { topics: 0 },
    { topics: 201 },
    { sweeps: 1e9 },
    { alpha: 0 },
    { eta: Number.NaN },
    { k: 2 },
  ]) {
    assert.throws(() => lda(matrix, options), new RegExp(`\`${Object.keys(options)[0]}\``));
  }
  assert.throws(() => lda([[0.5, 1]]), /whole numbers/);
  assert.throws(() => lda([[-1, 2]]), /whole numbers/);
  assert.throws(() => lda([[0, 0]]), { code: "no-weights" });
  assert.throws(() => lda([[1e30]]), { code: "too-large" });
  const { topics } = lsa(matrix);
  for (const other of [[[1, 2]], tfidf(["one two three"])]) assert.throws(() => foldIn(other, topics), /transform/);
});

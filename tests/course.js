// The course's worked examples with their printed numbers, for the API and the browser tests.

// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: the numbers stand as the course prints them.

export const SKY_AND_SUN = {
  documents: [
    "The sky is blue.",
    "The sun is bright.",
    "The sun in the sky is bright",
    "We can see the shining sun, the bright sun.",
  ],
  terms: ["blue", "bright", "shining", "sky", "sun"],
  counts: [
    [1, 0, 0, 1, 0],
    [0, 1, 0, 0, 1],
    [0, 1, 0, 1, 1],
    [0, 1, 1, 0, 2],
  ],
  weights: [
    [0.78528828, 0, 0, 0.6191303, 0],
    [0, 0.70710678, 0, 0, 0.70710678],
    [0, 0.53256952, 0, 0.65782931, 0.53256952],
    [0, 0.36626037, 0.57381765, 0, 0.73252075],
  ],
  // Pairs 1-2, 1-3, 1-4, 2-3, 2-4 and 3-4.
  cosinesOfCounts: [0, 0.40824829, 0, 0.81649658, 0.8660254, 0.70710678],
  cosines: [0, 0.40728206, 0, 0.75316704, 0.77695558, 0.58517734],
};

const shared = 0.25116439;

export const CAT_AND_DOG = {
  documents: ["The cat sat on my face I hate a cat", "The dog sat on my bed I love a dog"],
  presets: {
    textbook: {
      terms: "The cat sat on my face I hate a dog bed love".split(" "),
      firstRow: { cat: 0.138629, face: 0.069315, hate: 0.069315 },
    },
    "scikit-learn": {
      terms: "bed cat dog face hate love my on sat the".split(" "),
      firstRow: {
        cat: 0.70600557,
        face: 0.35300279,
        hate: 0.35300279,
        my: shared,
        on: shared,
        sat: shared,
        the: shared,
      },
    },
    gensim: {
      terms: "I The a cat face hate my on sat bed dog love".split(" "),
      firstRow: { cat: 0.81649658, face: 0.40824829, hate: 0.40824829 },
    },
  },
};

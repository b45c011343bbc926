export const wordVectors = { title: "Word vectors" };

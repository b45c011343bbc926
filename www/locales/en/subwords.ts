export const subwords = { title: "Subwords" };

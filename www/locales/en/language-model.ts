export const languageModel = { title: "Language model" };

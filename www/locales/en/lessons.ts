/** The frame around the lessons. Their own words are in www/lessons. */
export const lessons = {
  title: "Lessons",
  gloss: "Each takes five to ten minutes. Your own work is set aside, and comes back when you leave.",
  lesson: "Lesson",
  copyLink: "Copy link",
  copyLinkTo: (title: string): string => `Copy link to “${title}”`,
  worksheet: "Make a worksheet from my sentences",
  predict: "Predict:",
  reveal: "Show me",
  next: "Next",
  back: "Previous card",
  finish: "Finish",
  leave: "Leave the lesson",
  welcome: {
    title: "How does a computer read?",
    idea: "It cannot understand a sentence, but it can count its words. That is enough to find which texts are about the same thing.",
    steps: [
      "Type or paste a few sentences of your own under Documents.",
      "Follow the tabs at the top: words become numbers, and numbers show which sentences belong together.",
      "Click any word or number to see where it comes from.",
    ],
    start: "Start the first lesson",
  },
};

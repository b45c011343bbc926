/** The frame around the lessons. Their own words are in www/lessons. */

import type { Messages } from "../index.ts";

export const lessons: Messages["lessons"] = {
  title: "レッスン",
  gloss: "どれも5〜10分です。作業中の内容は保管され、レッスンを終えると元に戻ります。",
  lesson: "レッスン",
  copyLink: "リンクをコピー",
  copyLinkTo: (title) => `「${title}」のリンクをコピー`,
  worksheet: "自分の文でワークシートを作る",
  predict: "予想しよう：",
  reveal: "答えを見る",
  next: "次へ",
  back: "前のカード",
  finish: "終了",
  leave: "レッスンをやめる",
  welcome: {
    title: "コンピュータはどう読む？",
    idea: "文の意味はわからなくても、単語を数えることはできます。それだけで、同じ話題の文章を見つけられます。",
    steps: [
      "「文書」に、好きな文をいくつか入力するか貼り付けます。",
      "上のタブを順に進みます。単語が数値になり、数値から似た文のまとまりが見えてきます。",
      "単語や数値をクリックすると、その成り立ちがわかります。",
    ],
    start: "最初のレッスンを始める",
  },
};

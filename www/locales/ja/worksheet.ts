/** The printable worksheet and its answer key. Documents arrive counted from 0. */

import type { Messages } from "../index.ts";
import { count, numbered, quoted } from "./grammar.ts";

export const worksheet: Messages["worksheet"] = {
  title: "ワークシート",
  lead: "入力した文から、手計算の練習問題5問と解答を作ります。",
  parts: { worksheet: "問題", key: "解答", both: "両方" },
  print: "印刷",
  hint: "内容は文書と設定に合わせて変わります。ファイルで配るには、PDFとして印刷してください。",
  lacks: {
    "few-documents": "ワークシートには、単語のある文書が2つ以上必要です。文を追加してください。",
    "nothing-shared":
      "先頭の文書に共通の語がないため、比べられません。ほかの文と同じ単語を使った文を追加してください。",
  },

  headings: { worksheet: "手計算で学ぶテキストマイニング", key: "手計算で学ぶテキストマイニング（解答）" },
  name: "氏名",
  date: "日付",
  document: (document) => `文書${document + 1}`,
  term: "語",
  counted: (terms) => `下線の単語だけを数えます。語は${quoted(terms)}の${count(terms.length)}種類です。`,
  forms: (term, forms) => `${quoted(forms)}は「${term}」として数えます。`,
  someDocuments: (shown, all) => `このシートでは、${count(all)}文書のうち${shown}文書を使います。`,
  cut: "[…]で終わる文書は、続きを省略しています。",
  differs: "数値はこのシートの内容だけから求めるため、ほかの画面の値と異なることがあります。",
  rounding: "小数第3位まで求めましょう。途中で四捨五入すると、最後の桁がずれることがあります。",

  counts: { title: "1. 語を数える", task: "各文書に、それぞれの語が何回現れるかを書きましょう。" },
  weights: {
    title: "2. TF-IDFで重みを付ける",
    task: (document, documents) =>
      `N = ${documents} として、各語のdf（その語を含む文書の数）とidfを求めましょう。次に、文書${document + 1}の重みを求めましょう。文書にない語は0とします。`,
    total: "「単語数」は、その文書の出現回数の合計です。",
    highest: "「最大回数」は、その文書の出現回数の最大値です。",
  },
  cosine: {
    title: "3. 2つの文書を比べる",
    task: (a, b) =>
      `問1の出現回数から、文書${a + 1}と文書${b + 1}のコサイン類似度を求めましょう。積は、語ごとに2つの回数を掛けた値です。`,
    products: "積の合計",
    length: (document) => `文書${document + 1}の長さ`,
    result: "コサイン類似度",
  },
  edits: {
    title: "4. 編集距離を求める",
    task: (a, b) =>
      `「${a}」を「${b}」に変えるには、何回の編集が必要でしょうか。表を1行ずつ埋めましょう。最後のセルが編集距離です。`,
    rule: "各セルには、上のセル＋1（削除）、左のセル＋1（挿入）、左上のセル＋1（置換）のうち最小の値を書きます。2つの文字が同じなら、左上のセルは＋0（一致）とします。",
    jamo: "ハングルは、音節を字母に分けて書いています。",
    lastCell: "最後のセルは、次のうちの最小値です：",
    path: "枠付きのセルは、最小コストの経路の1つです：",
    steps: {
      keep: (from) => `「${from}」はそのまま`,
      replace: (from, to) => `「${from}」を「${to}」に置換`,
      delete: (from) => `「${from}」を削除`,
      insert: (_, to) => `「${to}」を挿入`,
    },
    result: "編集距離",
    none: "比べられる短い単語が2つ見つかりません。この問題は飛ばしてください。",
  },
  round: {
    title: "5. k-meansを1回行う",
    task: (a, b) =>
      `問1の出現回数を使って、k = 2 のクラスタに分けましょう。重心Aの初期値は文書${a + 1}、重心Bの初期値は文書${b + 1}です。`,
    assign:
      "各文書から各重心までの距離の2乗を求めましょう。語ごとの差を2乗して合計します。文書は近いほうの重心に割り当て、同じ距離ならAとします。",
    move: "クラスタの文書の平均を語ごとに求め、重心をそこへ動かしましょう。",
    clusters: ["A", "B"],
    distance: (cluster) => `${cluster}までの距離の2乗`,
    cluster: "クラスタ",
    tie: (cluster) => `${cluster}（同じ距離）`,
    centroid: (cluster) => `新しい重心${cluster}`,
    members: (cluster, documents) => `クラスタ${cluster}：${numbered({ documents, count: documents.length })}。`,
    none: "どの文書も出現回数が同じなので、2つのクラスタに分けられません。この問題は飛ばしてください。",
  },
};

/** The tools that every view has: stepping, pinning, and Python. */

import type { Messages } from "../index.ts";
import { count, numbered } from "./grammar.ts";

export const transport: Messages["transport"] = {
  name: "ステップ",
  reset: "最初に戻る",
  back: "1つ戻る",
  step: "進む",
  play: "再生",
  pause: "一時停止",
  position: "ステップ番号",
  count: (step, last) => `${count(step)} / ${count(last)}`,
};

export const pin: Messages["pin"] = {
  hide: "答えを隠す",
  hideGloss: "クリックするまで数値を隠します。授業で予想してもらうときに便利です。",
  pin: "固定して比較",
  pinGloss: "今の設定を固定してから1つ変えると、何が変わったかがわかります。",
  title: "固定後の変化",
  unpin: "固定を解除",
  unchanged: "設定を固定しました。どれか1つ変えて、変化を見てみましょう。",
  returnTo: "固定した設定に戻す",
  on: "オン",
  off: "オフ",
  unset: "自動",
  words: (words) => `${count(words)}語`,
  sameTerms: "語は変わっていません。",
  gained: (terms) => `${count(terms)}語増加`,
  lost: (terms) => `${count(terms)}語減少`,
  neighbours: (document) => `文書${document + 1}に近い文書`,
  sameOrder: "順位は同じです。",
  wasAt: (place) => (place === null ? "新規" : `前は${place + 1}位`),
  newNearest: (documents) =>
    documents.length === 0
      ? "どの文書も、最も近い文書は変わっていません。"
      : `${numbered({ documents: documents.slice(0, 8), count: documents.length })}は、最も近い文書が変わりました。`,
  compareClusters: "クラスタも比較する",
  k: (from, to) => `kが${from}から${to}に変わりました。`,
  changedCluster: (documents) =>
    documents === 0 ? "クラスタが変わった文書はありません。" : `${count(documents)}文書のクラスタが変わりました。`,
  leftOut: "対象外",
};

export const exports: Messages["exports"] = {
  ranking: "近い文書",
  rankingHead: ["文書", "本文", "値", "共通の単語"],
  scores: "評価指標",
  topTerms: "各クラスタの上位語",
  topTermsHead: ["クラスタ", "語", "重みの平均", "文書数"],
  tooLarge: (cells) =>
    `保存できる表は${count(cells)}セルまでです。「詳細」で語を減らすか、「Pythonでコピー」を使ってください。`,
  saveAs: (name, format) => `「${name}」を${format}で保存`,
};

export const python: Messages["python"] = {
  open: "Pythonでコピー",
  title: "Pythonで再現する",
  gloss: "今の文書と設定で、この画面と同じ結果を出すスクリプトです。",
  copy: "コピー",
  copied: "コピーしました",
  copyFailed: "ブラウザがコピーを許可しませんでした。テキストを選択してコピーしてください。",
  code: "Pythonスクリプト",
};

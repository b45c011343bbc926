/** The Subwords view. */

import type { Messages } from "../index.ts";
import { count } from "./grammar.ts";

export const subwords: Messages["subwords"] = {
  title: "サブワード",
  algorithms: { bpe: "BPE", wordpiece: "WordPiece", unigram: "Unigram" },
  leads: {
    bpe: "バイト対符号化（BPE）は、文字から始めて最多のペアを順に結合します。",
    wordpiece: "WordPieceもペアを結合しますが、別々にはめったに現れないペアを優先します。",
    unigram: "Unigramは、繰り返し現れる部分文字列すべてから始めて、なくても困らないものから削ります。",
  },
  marks: {
    bpe: "</w>は単語の終わりを表します。",
    wordpiece: "##は単語の途中から続くピースを表します。",
    unigram: "▁は単語の始まりを表します。",
  },
  pieces: "学習するピース数",
  piecesGloss: "1文字のもの以外に、語彙へ加えるピースの数です。空欄ならテキストに合わせます。",
  classic: "定番の例",
  classicGloss: "BPEの説明によく使われるlow、lower、newest、widest",

  nextMerge: ({ left, right, joined, count: times }) =>
    `次は、${count(times)}回隣り合う「${left}」と「${right}」を結合して「${joined}」にします。`,
  nextScored: ({ left, right, joined, count: times, parts }, score) =>
    `次は、「${left}」と「${right}」を結合して「${joined}」にします。スコアは ${count(times)} ÷ (${count(parts[0])} × ${count(parts[1])}) = ${score} です。`,
  tie: "同点のペアのうち、テキストに最初に現れるものです。",
  nextRound: (dropped) => `次は、損失の小さいピースを${count(dropped)}個削り、残りの確率を推定し直します。`,
  merged: (merges) => `${count(merges)}回の結合で学習が終わりました。`,
  pruned: (rounds) => `${count(rounds)}回の削減で学習が終わりました。`,
  nothingToMerge: "どの単語もすでに1ピースなので、結合するものがありません。",
  nothingToPrune: "繰り返し現れる部分文字列が学習するピース数以下なので、削るものがありません。",

  ranking: { bpe: "ペア（回数順）", wordpiece: "ペア（スコア順）", unigram: "ピース（損失順）" },
  noPairs: "結合はもうありません。1つ戻るか、ピース数を増やしてください。",
  whyPair: (left, right, value) => `「${left}」と「${right}」はなぜ${value}？`,
  whyPiece: (piece, value) => `「${piece}」はなぜ${value}？`,
  going: "削るピースのうち上位のもの",
  sources: (left, right) => `「${left}」の次に「${right}」が来る単語と、その回数：`,
  otherWords: (words) => `ほか${count(words)}語`,
  together: "隣り合う回数",
  alone: (symbol) => `「${symbol}」の総回数`,
  score: "スコア",
  lossGloss: "損失は、そのピースがないとテキストの確率がどれだけ下がるかを、対数で表したものです。",
  expected: "使用回数の期待値（すべての分け方について）",
  withIt: "このピースの ln p",
  without: "次善の分け方の ln p",
  loss: "損失",
  noLoss: "別の分け方でも確率は下がらないので、損失はありません。",

  curve: "語彙数とトークン数",
  size: "語彙数",
  tokens: "トークン数",
  step: "ステップ",
  sizes: (size, tokens) => `${count(size)}ピース、${count(tokens)}トークン`,

  text: "現在の分け方",
  litMerge: "次に結合する部分に色を付けています。",
  litDrop: "次に削るピースに色を付けています。",
  partial: "テキストの一部です。文書を選ぶと、ここに表示されます。",

  unseen: "未知語を分ける",
  word: "単語",
  unseenGloss: "学習を終えた各トークナイザーが、覚えたピースで単語を分けます。",
  madeUp: "文書の単語を2つ組み合わせて作った例です。",
  seen: "この単語は文書にあります。新しい単語を試してください。",
  how: {
    bpe: "学習した結合を順に適用します",
    wordpiece: "左から、最長のピースを取っていきます",
    unigram: "確率が最大の分け方を探します",
  },
  reasons: {
    merge: (step, left, right) => `結合${count(step)}：「${left}」＋「${right}」`,
    longest: (rest, piece) => `「${rest}」に合う最長のピースは「${piece}」`,
    unknown: (character) => `「${character}」は語彙にありません`,
    probable: (piece, probability) => `p(「${piece}」) = ${probability}`,
    none: "適用できる結合はありません",
  },
};

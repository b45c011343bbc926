import type { Messages } from "../index.ts";
import { count, some } from "./grammar.ts";

export const subwords: Messages["subwords"] = {
  title: "서브워드",
  algorithms: { bpe: "BPE", wordpiece: "WordPiece", unigram: "Unigram" },
  leads: {
    bpe: "바이트 쌍 인코딩(BPE)은 글자에서 출발해 가장 자주 나오는 쌍을 거듭 병합합니다.",
    wordpiece: "WordPiece도 쌍을 병합하지만, 따로 나오는 일이 드문 쌍을 먼저 고릅니다.",
    unigram: "Unigram은 반복되는 모든 부분 문자열에서 출발해 없어도 가장 덜 아쉬운 것부터 버립니다.",
  },
  marks: {
    bpe: "</w>는 단어의 끝입니다.",
    wordpiece: "## 표시는 앞에서 이어지는 조각을 뜻합니다.",
    unigram: "▁ 표시는 단어의 시작입니다.",
  },
  pieces: "학습할 조각 수",
  piecesGloss: "낱글자 외에 어휘 집합에 더할 조각의 수입니다. 비워 두면 글에 맞게 정합니다.",
  classic: "대표 예제",
  classicGloss: "BPE를 가르칠 때 흔히 쓰는 low, lower, newest, widest",

  nextMerge: ({ left, right, joined, count: times }) =>
    `다음 병합: “${left}” + “${right}” → “${joined}”. 나란히 ${count(times)}번 나옵니다.`,
  nextScored: ({ left, right, joined, count: times, parts }, score) =>
    `다음 병합: “${left}” + “${right}” → “${joined}”. 점수는 ${count(times)} ÷ (${count(parts[0])} × ${count(parts[1])}) = ${score}입니다.`,
  tie: "동점인 쌍 가운데 이 쌍이 글에 가장 먼저 나옵니다.",
  nextRound: (dropped) => `다음: 손실이 가장 작은 ${some(dropped, "조각")}를 버리고 나머지의 확률을 다시 맞춥니다.`,
  merged: (merges) => `${count(merges)}번 병합하고 학습을 마쳤습니다.`,
  pruned: (rounds) => `${count(rounds)}회 반복하고 학습을 마쳤습니다.`,
  nothingToMerge: "모든 단어가 이미 한 조각이어서 병합할 것이 없습니다.",
  nothingToPrune: "반복되는 부분 문자열이 학습할 조각 수보다 많지 않아 버릴 것이 없습니다.",

  ranking: { bpe: "쌍의 횟수 순위", wordpiece: "쌍의 점수 순위", unigram: "조각의 손실 순위" },
  noPairs: "남은 병합이 없습니다. 이전 단계로 가거나 학습할 조각 수를 늘리세요.",
  whyPair: (left, right, value) => `${value}: “${left}” + “${right}”의 풀이`,
  whyPiece: (piece, value) => `${value}: “${piece}”의 풀이`,
  going: "버릴 조각 중 상위",
  sources: (left, right) => `“${left}” + “${right}” 쌍이 나오는 단어와 횟수:`,
  otherWords: (words) => `그 밖의 ${some(words, "단어")}`,
  together: "나란히 나온 횟수",
  alone: (symbol) => `“${symbol}”의 전체 횟수`,
  score: "점수",
  lossGloss: "손실은 그 조각이 없을 때 글의 확률이 얼마나 낮아지는지를 로그로 나타낸 값입니다.",
  expected: "모든 분할에 걸친 기대 사용 횟수",
  withIt: "조각의 ln p",
  without: "차선 분할의 ln p",
  loss: "손실",
  noLoss: "다르게 잘라도 확률이 낮아지지 않으므로 손실이 없습니다.",

  curve: "어휘 집합 크기와 토큰 수",
  size: "어휘 집합 크기",
  tokens: "토큰 수",
  step: "단계",
  sizes: (size, tokens) => `${some(size, "조각")}, ${some(tokens, "토큰")}`,

  text: "지금 단계에서 자른 글",
  litMerge: "다음에 병합할 쌍을 강조했습니다.",
  litDrop: "곧 버릴 조각을 강조했습니다.",
  partial: "글의 일부입니다. 문서를 고르면 여기에 나옵니다.",

  unseen: "처음 보는 단어 자르기",
  word: "단어",
  unseenGloss: "학습을 마친 각 토크나이저가 배운 조각으로 단어를 자릅니다.",
  madeUp: "문서의 두 단어를 섞어 만든 단어입니다.",
  seen: "문서에 이미 있는 단어입니다. 새 단어를 넣어 보세요.",
  how: {
    bpe: "배운 순서대로 다시 병합합니다",
    wordpiece: "왼쪽부터 가장 긴 조각을 고릅니다",
    unigram: "확률이 가장 높은 분할을 찾습니다",
  },
  reasons: {
    merge: (step, left, right) => `병합 ${count(step)}: “${left}” + “${right}”`,
    longest: (rest, piece) => `“${rest}”에서 가장 긴 조각은 “${piece}”`,
    unknown: (character) => `“${character}” 글자는 어휘 집합에 없음`,
    probable: (piece, probability) => `p(“${piece}”) = ${probability}`,
    none: "적용할 병합 없음",
  },
};

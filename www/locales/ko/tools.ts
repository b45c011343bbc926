/** The tools that every view has: stepping, pinning, and Python. */

import type { Messages } from "../index.ts";
import { count, numbered, some } from "./grammar.ts";

export const transport: Messages["transport"] = {
  name: "단계",
  reset: "처음으로",
  back: "이전 단계",
  step: "한 단계",
  play: "재생",
  pause: "일시 정지",
  position: "단계 번호",
  count: (step, last) => `${count(step)} / ${count(last)}`,
};

export const pin: Messages["pin"] = {
  hide: "답 가리기",
  hideGloss: "누르기 전까지 숫자를 가려 두어 학생들이 먼저 예상해 볼 수 있습니다.",
  pin: "고정하고 비교",
  pinGloss: "설정을 고정한 뒤 하나를 바꾸어 무엇이 달라지는지 봅니다.",
  title: "고정한 뒤의 변화",
  unpin: "고정 해제",
  unchanged: "설정을 고정했습니다. 하나를 바꾸어 무엇이 달라지는지 보세요.",
  returnTo: "고정한 설정으로 돌아가기",
  on: "켬",
  off: "끔",
  unset: "자동",
  words: (words) => some(words, "단어"),
  sameTerms: "용어는 그대로입니다.",
  gained: (terms) => `새로 생긴 ${some(terms, "용어")}`,
  lost: (terms) => `사라진 ${some(terms, "용어")}`,
  neighbours: (document) => `문서 ${document + 1}의 이웃`,
  sameOrder: "순서는 그대로입니다.",
  wasAt: (place) => (place === null ? "새로 등장" : `이전 ${place + 1}위`),
  newNearest: (documents) =>
    documents.length === 0
      ? "가장 가까운 이웃이 바뀐 문서는 없습니다."
      : `${numbered({ documents: documents.slice(0, 8), count: documents.length })}의 가장 가까운 이웃이 바뀌었습니다.`,
  compareClusters: "군집도 비교",
  k: (from, to) => `k가 바뀌었습니다(${from} → ${to}).`,
  changedCluster: (documents) =>
    documents === 0 ? "군집이 바뀐 문서는 없습니다." : `${some(documents, "문서")}의 군집이 바뀌었습니다.`,
  leftOut: "제외됨",
};

export const exports: Messages["exports"] = {
  ranking: "가까운 문서",
  rankingHead: ["문서", "텍스트", "값", "공통 단어"],
  scores: "점수",
  topTerms: "군집별 주요 용어",
  topTermsHead: ["군집", "용어", "평균 가중치", "문서 수"],
  tooLarge: (cells) =>
    `표는 ${count(cells)}칸까지 저장할 수 있습니다. ‘상세 설정’에서 용어를 줄이거나 ‘Python 코드’를 이용하세요.`,
  saveAs: (name, format) => `“${name}” ${format} 파일로 저장`,
};

export const python: Messages["python"] = {
  open: "Python 코드",
  title: "Python으로 똑같이 하기",
  gloss: "지금의 문서와 설정으로 이 화면과 같은 결과를 내는 스크립트입니다.",
  copy: "복사",
  copied: "복사됨",
  copyFailed: "브라우저가 복사를 허용하지 않았습니다. 텍스트를 직접 선택해 복사하세요.",
  code: "Python 스크립트",
};

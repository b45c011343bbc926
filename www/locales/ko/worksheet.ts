/** The printable worksheet and its answer key. Documents arrive counted from 0. */

import type { Messages } from "../index.ts";
import { and, count, numbered, quoted, some } from "./grammar.ts";

export const worksheet: Messages["worksheet"] = {
  title: "학습지",
  lead: "내 문장으로 만든, 손으로 푸는 문제 다섯 개와 정답지입니다.",
  parts: { worksheet: "학습지", key: "정답지", both: "둘 다" },
  print: "인쇄",
  hint: "학습지는 지금의 문서와 설정을 따릅니다. 파일로 나눠 주려면 PDF로 인쇄하세요.",
  lacks: {
    "few-documents": "학습지를 만들려면 단어가 있는 문서가 둘 이상 필요합니다. 문장을 더 넣으세요.",
    "nothing-shared": "앞쪽 문서들에 공통 용어가 없어 비교할 것이 없습니다. 다른 문장의 단어가 들어간 문장을 넣으세요.",
  },

  headings: { worksheet: "손으로 하는 텍스트 마이닝", key: "손으로 하는 텍스트 마이닝: 정답지" },
  name: "이름",
  date: "날짜",
  document: (document) => `문서 ${document + 1}`,
  term: "용어",
  counted: (terms) => `밑줄 친 단어만 셉니다. 용어는 모두 ${count(terms.length)}개로, ${quoted(terms)}입니다.`,
  forms: (term, forms) => `${quoted(forms)} 형태는 “${term}”에 넣어 세세요.`,
  someDocuments: (shown, all) => `이 학습지는 ${some(all, "문서")} 중 ${shown}개를 사용합니다.`,
  cut: "[…] 표시로 끝나는 문서는 뒷부분을 줄인 것입니다.",
  differs: "이 학습지에 실린 내용만으로 계산하므로 다른 화면의 숫자와 다를 수 있습니다.",
  rounding: "소수 셋째 자리까지 구하세요. 중간에 반올림하면 끝자리가 달라질 수 있습니다.",

  counts: { title: "1. 용어 세기", task: "각 문서에 각 용어가 몇 번 나오는지 쓰세요." },
  weights: {
    title: "2. TF-IDF 가중치 구하기",
    task: (document, documents) =>
      `N = ${documents}일 때 각 용어의 df(그 용어가 나온 문서 수)와 idf를 구한 뒤, 문서 ${document + 1}의 가중치를 구하세요. 문서에 없는 용어는 0입니다.`,
    total: "“길이”는 그 문서의 횟수를 모두 더한 값입니다.",
    highest: "“최대 횟수”는 그 문서의 횟수 중 가장 큰 값입니다.",
  },
  cosine: {
    title: "3. 두 문서 비교하기",
    task: (a, b) =>
      `1번 문제의 횟수로 문서 ${and(a + 1)} ${b + 1}의 코사인 유사도를 구하세요. 먼저 용어마다 두 횟수를 곱합니다.`,
    products: "곱의 합",
    length: (document) => `문서 ${document + 1}의 벡터 길이`,
    result: "코사인",
  },
  edits: {
    title: "4. 편집 거리 구하기",
    task: (a, b) => `“${a}”에서 “${b}”까지 몇 번 편집해야 할까요? 표를 한 행씩 채우세요. 마지막 칸이 편집 거리입니다.`,
    rule: "각 칸에는 위 칸 + 1(삭제), 왼쪽 칸 + 1(삽입), 왼쪽 위 칸 + 1(교체) 중 가장 작은 값을 씁니다. 두 글자가 같으면 왼쪽 위 칸에는 0을 더합니다(유지).",
    jamo: "한글 음절은 자모로 풀어 썼습니다.",
    lastCell: "마지막 칸은 다음 중 가장 작은 값입니다.",
    path: "테두리를 친 칸은 최소 비용 경로 중 하나입니다.",
    steps: {
      keep: (from) => `“${from}” 유지`,
      replace: (from, to) => `“${from}” → “${to}” 교체`,
      delete: (from) => `“${from}” 삭제`,
      insert: (_, to) => `“${to}” 삽입`,
    },
    result: "편집 거리",
    none: "비교할 만한 짧은 단어 두 개가 문서에 없습니다. 이 문제는 건너뛰세요.",
  },
  round: {
    title: "5. k-평균 한 회차 해 보기",
    task: (a, b) =>
      `1번 문제의 횟수로 군집 두 개(k = 2)를 만드세요. 중심점 A는 문서 ${a + 1}에서, 중심점 B는 문서 ${b + 1}에서 시작합니다.`,
    assign:
      "각 문서에서 각 중심점까지의 제곱 거리를 구하세요. 용어마다 차를 제곱해 더하면 됩니다. 문서는 더 가까운 중심점에 속하고, 거리가 같으면 A에 속합니다.",
    move: "용어마다 소속 문서의 평균을 구해 중심점을 옮기세요.",
    clusters: ["A", "B"],
    distance: (cluster) => `${cluster}까지의 제곱 거리`,
    cluster: "군집",
    tie: (cluster) => `${cluster} (거리 같음)`,
    centroid: (cluster) => `새 중심점 ${cluster}`,
    members: (cluster, documents) => `군집 ${cluster}: ${numbered({ documents, count: documents.length })}.`,
    none: "모든 문서의 횟수가 같아 군집 두 개를 만들 수 없습니다. 이 문제는 건너뛰세요.",
  },
};

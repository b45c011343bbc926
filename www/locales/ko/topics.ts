import type { TopicCorpus } from "wordglass";
import type { Messages } from "../index.ts";
import { and, asObject, asSubject, count, some } from "./grammar.ts";

type Topics = Messages["topics"];

const topic = (index: number): string => `토픽\u00a0${index + 1}`;
const size = ({ documents, words }: TopicCorpus): string => `${some(documents, "문서")}, ${some(words, "단어")}`;
const ofTerm = (row: number, term: string): string => `문서 ${row + 1}의 “${term}”`;
const ofPair = (row: number, column: string): string => `문서 ${and(row + 1)} ${column}`;

const tables: Topics["tables"] = {
  left: { name: "U: 문서 × 토픽", legend: "U", cell: (row, column) => `문서 ${row + 1}의 토픽 ${column}` },
  singular: { name: "Σ: 토픽의 세기", legend: "Σ", cell: (row, column) => `${row + 1}행 ${column}열` },
  right: { name: "Vᵀ: 토픽 × 용어", legend: "Vᵀ", cell: (row, term) => `토픽 ${row + 1}의 “${term}”` },
  original: { name: "원래 가중치", legend: "가중치", cell: ofTerm },
  rebuilt: { name: "복원: U × Σ × Vᵀ", legend: "가중치", cell: ofTerm },
  plain: { name: "원래 코사인(용어 공간)", legend: "코사인", cell: ofPair },
  latent: { name: "잠재 코사인(토픽 공간)", legend: "코사인", cell: ofPair },
};

const workings: Topics["workings"] = {
  singular: {
    formula: "√(∑ 좌표²), 모든 문서에 대해",
    parts: [],
    gloss: "각 토픽은 앞선 토픽들과 직교하면서 이 값을 가장 크게 만드는 방향입니다.",
  },
  coordinate: {
    formula: "∑ 가중치 × V, 문서의 용어에 대해",
    parts: [],
    gloss: "새 텍스트도 같은 합으로 투영하며, 토픽은 바뀌지 않습니다.",
  },
  left: {
    formula: "좌표 ÷ σ",
    parts: ["문서의 좌표", "σ: 특잇값"],
    gloss: "σ로 나누면 U의 모든 열은 길이가 1이 됩니다.",
  },
  loading: {
    formula: "(∑ 가중치 × U) ÷ σ, 모든 문서에 대해",
    parts: ["σ: 특잇값"],
    gloss: "U는 V에서, V는 U에서 나옵니다. 둘이 들어맞을 때까지 번갈아 계산해 분해합니다.",
  },
  rebuilt: {
    formula: "∑ U × σ × V, 남긴 토픽에 대해",
    parts: ["원래 가중치"],
    gloss: "문서에 없는 용어도 함께 나오곤 하는 용어 덕분에 가중치를 얻을 수 있습니다.",
  },
  kept: {
    formula: "(∑ σ²) ÷ (∑ 가중치²)",
    parts: ["모든 가중치의 제곱합"],
    gloss: "평균을 빼지 않으므로 PCA의 분산 비율과는 다릅니다.",
  },
  length: { formula: "√(∑ 좌표²), 남긴 토픽에 대해", parts: [], gloss: "토픽을 더 남길수록 커집니다." },
  cosine: {
    formula: "(∑ 좌표 × 좌표) ÷ (길이 × 길이)",
    parts: ["첫째 벡터의 길이", "둘째 벡터의 길이"],
    gloss: "토픽을 모두 남기면 말뭉치의 두 문서는 원래 코사인으로 돌아갑니다.",
    undefined: "둘 중 하나는 남긴 토픽의 성분이 전혀 없어 토픽 공간에서 방향이 없습니다.",
  },
  share: {
    formula: "(n + α) ÷ (길이 + K × α)",
    parts: ["n: 문서에서 이 토픽인 단어 수", "문서의 길이(단어 수)", "α", "K: 토픽 수"],
    gloss: "α가 모든 토픽에 조금씩 보태므로 비율이 0이 되지 않습니다.",
  },
  probability: {
    formula: "(n + η) ÷ (크기 + V × η)",
    parts: ["n: 토픽에서 이 용어의 횟수", "토픽의 크기(단어 수)", "η", "V: 용어 수"],
    gloss: "η가 모든 용어에 조금씩 보태므로 확률이 0이 되지 않습니다.",
  },
  relevance: {
    formula: "λ × ln(p) + (1 − λ) × ln(p ÷ 전체 비율)",
    parts: ["p: 토픽에서의 확률", "전체 단어에서의 비율", "λ"],
    gloss: "λ가 작을수록 이 토픽 밖에서 드문 용어가 유리합니다.",
  },
  stay: {
    formula: "현재 토픽의 끄는 힘 ÷ ∑ 끄는 힘",
    parts: ["현재 토픽의 끄는 힘"],
    gloss: "단어의 토픽은 추첨으로 정합니다. 각 토픽이 뽑힐 확률은 합계에서 차지하는 비율입니다.",
  },
  pull: {
    formula: "(d + α) × (n + η) ÷ (크기 + V × η), 이 단어 자신은 빼고",
    parts: [
      "d: 문서에서 이 토픽인 단어 수",
      "n: 토픽에서 이 용어의 횟수",
      "토픽의 크기(단어 수)",
      "그중 이 단어 자신",
      "α",
      "η",
      "V: 용어 수",
    ],
    gloss: "문서에 그 토픽이 이미 많고 그 토픽에 이 용어가 이미 많을수록 세게 끕니다.",
  },
  "in-document": {
    formula: "∑ 횟수, 문서의 용어에 대해",
    parts: [],
    gloss: "지금 이 토픽의 색으로 칠해진 단어들입니다.",
  },
  "of-term": {
    formula: "∑ 횟수, 모든 문서에 대해",
    parts: [],
    gloss: "같은 용어라도 다른 자리에서는 다른 토픽일 수 있습니다.",
  },
  size: { formula: "∑ 횟수, 모든 용어에 대해", parts: [], gloss: "모든 단어는 꼭 한 토픽에 속합니다." },
  coherence: {
    formula: "(∑ ln(둘 다 나온 문서 수 ÷ 앞 용어가 나온 문서 수)) ÷ 쌍의 수",
    parts: ["확률 상위 10개 용어의 쌍"],
    gloss:
      "용어들이 늘 함께 나오면 UMass 일관성은 0입니다. 한 번도 함께 나오지 않는 쌍은 gensim처럼 전체 문서의 1조분의 1로 칩니다.",
    undefined: "토픽의 용어가 둘 미만이어서 평가할 쌍이 없습니다.",
  },
  likelihood: {
    formula: "(ln p(토픽) + ln p(단어 | 토픽)) ÷ 단어 수",
    parts: ["ln p(토픽): 문서마다 토픽이 적을수록 큼", "ln p(단어 | 토픽): 토픽마다 용어가 적을수록 큼", "단어 수"],
    gloss: "둘 다 횟수만으로 구합니다. 단어를 차례로 보면서, 앞선 단어들로 구한 그 단어의 비율을 곱해 나갑니다.",
  },
};

export const topics: Topics = {
  title: "토픽",
  methods: { lsa: "LSA", lda: "LDA" },
  leads: {
    factors: "잠재 의미 분석(LSA)은 가중치를 작은 세 행렬 U × Σ × Vᵀ로 분해합니다.",
    rebuilt: "세 행렬을 곱하면 가중치가 복원됩니다. 토픽을 많이 남길수록 원래 값에 가까워집니다.",
    terms: "LSA의 토픽은 모든 용어에 양이나 음의 값을 매깁니다.",
    similarity: "토픽 공간에서는 공통 단어가 없는 두 문서도 비슷할 수 있습니다.",
    fold: "토픽을 다시 구하지 않고 새 텍스트를 토픽 공간에 투영합니다(fold-in).",
    lda: "잠재 디리클레 할당(LDA)은 안정될 때까지 단어의 토픽을 거듭 뽑습니다.",
  },
  topic,
  heading: (index) => `토픽 ${index + 1}`,
  topicColumn: "토픽",
  termColumn: "용어",
  documentColumn: "문서",
  topicTerms: "토픽별 용어",
  total: "합계",
  tooSmallForLsa: (corpus) =>
    `${size(corpus)}로는 계산을 따라가기 쉽지만 토픽에 별 의미가 없습니다. 용어들이 여러 번 함께 나와야 합니다.`,
  tooSmallForLda: (corpus) => `${size(corpus)}로는 토픽이 거의 우연히 정해집니다. 시드를 바꾸면 다른 토픽이 나옵니다.`,

  part: "LSA에서 볼 내용",
  parts: { factors: "분해", rebuilt: "복원", terms: "용어", similarity: "유사도", fold: "투영" },
  components: "찾을 토픽 수",
  componentsGloss: "랭크 슬라이더의 최댓값입니다. 행렬의 랭크를 넘지는 않습니다.",
  nextTopic: (rank, share, next) =>
    `랭크 ${rank}에서 행렬의 ${share}가 복원됩니다. 다음: 특잇값이 ${next}인 토픽 ${asObject(rank + 1)} 더합니다.`,
  allKept: (rank, share) => `찾은 토픽을 모두 쓴 랭크 ${rank}에서 행렬의 ${share}가 복원됩니다.`,
  noneKept: "아직 남긴 토픽이 없습니다. ‘한 단계’를 눌러 첫 토픽을 더하세요.",
  tables,
  excerpt: (rows, columns, { documents, terms }) =>
    `토픽은 ${some(documents, "문서")}와 ${some(terms, "용어")} 전체에서 구했습니다. 앞쪽 토픽에서 비중이 큰 ${some(rows, "문서")}와 ${some(columns, "용어")}만 그렸습니다.`,
  excerptOfPairs: (rows, { documents }) =>
    `${some(documents, "문서")} 중 앞쪽 토픽에서 비중이 큰 ${count(rows)}개입니다.`,
  singularValues: "특잇값",
  singularValue: "특잇값",
  singularGloss: "각 토픽의 세기입니다. 회색은 제외한 토픽입니다.",
  keptShare: "행렬이 복원된 비율",
  loading: "적재값",
  loadingsGloss:
    "파란 용어는 토픽에 양으로, 주황 용어는 음으로 작용합니다. 첫 토픽은 대개 평균적인 문서를, 그 뒤의 토픽은 대비를 나타냅니다.",
  nearestTo: (document) => `문서 ${document + 1}에 가까운 문서`,
  nearestToNew: "새 텍스트에 가까운 문서",
  latentColumn: "잠재 코사인",
  plainColumn: "원래 코사인",
  nothingShared: "공통 용어 없음",
  noNeighbours: "어느 코사인으로 보아도 비슷한 문서가 없습니다.",
  newText: "새 텍스트",
  newTextGloss: "문서와 같은 방법으로 가중치를 매기며, 문서와 토픽은 바뀌지 않습니다.",
  coordinates: "새 텍스트의 좌표",
  coordinate: "좌표",
  map: "두 토픽을 축으로 그린 문서와 새 텍스트",
  mapGloss: "새 텍스트에서 가장 강한 두 토픽이 축입니다. 코사인은 거리가 아니라 방향을 봅니다.",
  mapSample: (shown) => `고르게 뽑은 ${some(shown, "문서")}입니다. 새 텍스트에서 가장 강한 두 토픽이 축입니다.`,

  count: "토픽 수",
  countGloss: "찾을 토픽의 개수입니다. 비워 두면 말뭉치에 맞게 정합니다.",
  seed: "시드",
  seedGloss: "모든 추첨을 결정합니다. 시드가 같으면 토픽도 숫자도 같습니다.",
  sweeps: "순회 횟수",
  sweepsGloss: "각 단어의 토픽을 뽑는 횟수입니다.",
  alpha: "α (알파)",
  alphaGloss: "작을수록 한 문서에 담기는 토픽이 적어집니다.",
  eta: "η (에타)",
  etaGloss: "작을수록 한 토픽에 담기는 용어가 적어집니다.",
  firstSweep: (words) =>
    `처음에는 단어마다 토픽이 무작위입니다. 다음: 같은 문서와 같은 용어의 토픽을 보고 ${some(words, "단어")}의 토픽을 다시 뽑습니다.`,
  nextSweep: (sweep, moved, words) =>
    `${count(sweep)}번째 순회에서 ${some(words, "단어")} 중 ${count(moved)}개가 옮겨 갔습니다. 다음: 모든 단어의 토픽을 다시 뽑습니다.`,
  swept: (sweep, moved, words) =>
    `마지막 ${count(sweep)}번째 순회에서 ${some(words, "단어")} 중 ${count(moved)}개가 옮겨 갔습니다. 처음부터 재생하면 안정되는 과정을 볼 수 있습니다.`,
  documents: (first, last, all) => `문서 ${count(first)}${first === last ? "" : `–${count(last)}`} / ${count(all)}`,
  earlier: "이전 문서",
  later: "다음 문서",
  wordIn: (word, index) => `${word}, 토픽 ${index + 1}`,
  wordsGloss: "밑줄은 방금 토픽이 바뀐 단어입니다. 단어를 누르면 확률이 나옵니다. 막대는 문서의 토픽 분포입니다.",
  bagGloss: "막대는 문서의 토픽 분포입니다. 단어 가방에는 색칠할 본문이 없습니다.",
  mixtureOf: (document) => `문서 ${document + 1}의 토픽 분포`,
  share: "비율",
  relevance: "관련도 λ",
  relevanceGloss: "1이면 토픽에서 확률이 높은 용어가, 0이면 그 토픽에 고유한 용어가 앞에 옵니다.",
  barsGloss: {
    probability:
      "숫자는 확률입니다. λ를 낮추면 토픽에 고유한 용어가 올라옵니다. 색 막대는 토픽에서의 횟수, 회색은 말뭉치에서의 횟수입니다.",
    relevance:
      "숫자는 관련도입니다. λ를 낮추면 토픽에 고유한 용어가 올라옵니다. 색 막대는 토픽에서의 횟수, 회색은 말뭉치에서의 횟수입니다.",
  },
  probability: "확률",
  size: "단어 수",
  coherence: "일관성",
  likelihood: "단어당 로그 가능도",
  likelihoodAxis: "로그 가능도",
  likelihoodCurve: "순회별 로그 가능도",
  likelihoodGloss: "곡선이 평평해지면 토픽이 안정된 것입니다.",
  sweepAxis: "순회",
  afterSweep: (sweep) => (sweep === 0 ? "시작할 때" : `${count(sweep)}번째 순회 뒤`),

  names: (name) => ({
    singular: (of) => `${topic(of.topic)}의 특잇값입니다.`,
    coordinate: (of) => `${topic(of.topic)}에서 ${name(of.document)}의 좌표입니다.`,
    left: (of) => `U에서 ${and(name(of.document))} ${topic(of.topic)}에 해당하는 칸입니다.`,
    loading: (of) => `${topic(of.topic)}에서 “${of.term}”의 적재값, 곧 V의 한 칸입니다.`,
    rebuilt: (of) => `남긴 토픽으로 복원한 ${name(of.document)}의 “${of.term}” 가중치입니다.`,
    kept: () => "남긴 토픽으로 행렬이 복원되는 비율입니다.",
    length: (of) => `남긴 토픽의 공간에서 ${name(of.document)}의 길이입니다.`,
    cosine: (of) => `남긴 토픽의 공간에서 ${and(name(of.a))} ${name(of.b)}의 코사인입니다.`,
    share: (of) => `${name(of.document)}에서 ${topic(of.topic)}의 비율입니다.`,
    probability: (of) => `${topic(of.topic)}에서 “${of.term}”의 확률입니다.`,
    relevance: (of) => `${topic(of.topic)}에 대한 “${of.term}”의 관련도입니다.`,
    stay: (of) => `지금 다시 뽑을 때 ${name(of.document)}에 있는 이 “${of.term}”의 토픽이 그대로일 확률입니다.`,
    pull: (of) => `${asSubject(topic(of.topic))} ${name(of.document)}에 있는 이 “${of.term}” 단어를 끄는 힘입니다.`,
    "in-document": (of) => `${name(of.document)}에서 ${topic(of.topic)}에 속한 단어의 수입니다.`,
    "of-term": (of) => `${topic(of.topic)}에 속한 “${of.term}”의 횟수입니다.`,
    size: (of) => `${topic(of.topic)}에 속한 단어의 수입니다.`,
    coherence: (of) => `${topic(of.topic)}의 일관성입니다. 확률이 높은 용어들이 함께 나오는지를 봅니다.`,
    likelihood: () => "모든 단어가 지금의 토픽과 함께 나올 확률의 로그를 단어 수로 나눈 값입니다.",
  }),
  workings,
};

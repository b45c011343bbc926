/** The words of each view. */

import { percent } from "../format.ts";
import type { Messages } from "../index.ts";
import { and, asObject, count, some } from "./grammar.ts";

export const tokens: Messages["tokens"] = {
  title: "토큰",
  key: { shared: "여러 문서에 나옴", single: "한 문서에만 나옴", dropped: "제외됨" },
  reasons: {
    "stop-word": "제외: 불용어 목록에 있습니다.",
    markup: "제거: HTML입니다.",
    address: "제거: 주소입니다.",
    stripped: "제거: 지정한 패턴과 일치합니다.",
    tag: "제외: 남기지 않는 품사입니다.",
    short: "제외: 너무 짧습니다.",
    "one-character": "제외: scikit-learn은 두 글자 이상만 셉니다.",
    "list-marker": "제외: 글머리 기호입니다.",
    particle: "제외: 조사나 어미입니다.",
    unmatched: "제외: 패턴과 일치하지 않습니다.",
  },
  filtered: "제외: 어휘 집합의 기준을 벗어납니다.",
  countsAs: (term, documents) =>
    `“${term}” 용어로 셉니다.${documents > 0 ? ` ${some(documents, "문서")}에 나옵니다.` : ""}`,
  hint: "단어를 가리키면 어떻게 처리되었는지 나옵니다.",
  ngrams: "n-그램",
  showMore: "더 보기",
  blank: "(비어 있음)",
};

export const matrix: Messages["matrix"] = {
  title: "행렬",
  show: "보기",
  quantities: { counts: "횟수", tf: "tf", idf: "idf", tfidf: "TF-IDF" },
  leads: {
    counts: "문서마다 각 용어가 나온 횟수를 적으면 숫자 한 행이 됩니다.",
    tf: "단어 빈도(tf)는 문서가 용어를 얼마나 많이 쓰는지 나타냅니다.",
    idf: "몇몇 문서에만 나오는(df가 낮은) 용어는 문서를 잘 구별하므로 역문서 빈도(idf)가 높습니다.",
    tfidf: "다른 문서에는 드문 용어를 이 문서가 쓸 때 TF-IDF가 높습니다.",
  },
  name: (quantity) => `${quantity} 히트맵(문서 × 용어)`,
  sharedOnly: "공통 용어만",
  sharedOnlyGloss: "한 문서에만 나오는 용어를 숨깁니다. 숫자는 바뀌지 않습니다.",
  noneShared: "둘 이상의 문서에 나오는 용어가 없습니다.",
  size: (shown, all) => (shown < all ? `${some(all, "용어")} 중 ${count(shown)}개를 표시했습니다.` : ""),
  overview: "축소한 상태입니다. 각 칸은 그 안에 든 문서와 용어의 최댓값을 나타냅니다.",
  find: "용어 찾기",
  notFound: "일치하는 용어가 없습니다.",
  inDocuments: (documents) => some(documents, "문서"),
  order: "용어 정렬",
  orders: { automatic: "자동 정렬", columns: "열 순서", commonest: "흔한 순서" },
  byDocument: (document) => `문서 ${document + 1} 기준`,
  sortBy: (term) => `“${term}” 기준으로 문서 정렬`,
  unsort: (term) => `“${term}” 기준 정렬 해제`,
  termCell: (term, row) => `“${term}”의 ${row}`,
  cell: (term, row) => `${row}의 “${term}”`,
};

export const similarity: Messages["similarity"] = {
  title: "유사도",
  measure: "척도",
  modes: { pairs: "모든 쌍", related: "검색" },
  measures: {
    cosine: "코사인",
    euclidean: "유클리드 거리",
    "normalized-euclidean": "정규화 거리",
    jaccard: "자카드 유사도",
  },
  leads: {
    cosine: "코사인은 같은 단어를 같은 비율로 쓰면 1, 공통 단어가 없으면 0입니다.",
    euclidean: "유클리드 거리는 두 문서 벡터 사이의 직선 거리입니다. 작을수록 비슷합니다.",
    "normalized-euclidean": "두 벡터의 길이를 먼저 1로 맞추면 문서의 길이 차이가 거리에 반영되지 않습니다.",
    jaccard: "자카드 유사도는 두 문서에 나온 모든 용어 가운데 공통 용어의 비율입니다.",
  },
  clustered: "군집순",
  clusteredGloss: "트리에서는 잎의 순서대로, k-평균에서는 군집별로 늘어놓습니다.",
  basis: "비교할 값",
  bases: { weights: "TF-IDF 기준", counts: "횟수 기준" },
  name: (quantity) => `문서 간 ${quantity} 히트맵`,
  pair: (a, b) => `문서 ${and(a + 1)} ${b + 1}`,
  sample: (stride) => `축소한 상태입니다. ${some(stride, "문서")}마다 하나씩 뽑아 보여 줍니다.`,
  undefined: "“—” 표시는 정의되지 않은 값입니다. 영벡터인 문서는 비교할 방향이 없습니다.",
  neighbours: (document) => `문서 ${document + 1}에 가까운 문서`,
  zero: "영벡터이므로 어느 문서와도 유사도가 정의되지 않습니다.",
  alone: "비교할 문서를 하나 더 넣으세요.",
  nothingShared: "공통 단어 없음",
};

export const related: Messages["related"] = {
  lead: "새 텍스트를 입력하고, 두 척도가 문서의 순위를 어떻게 매기는지 비교해 보세요.",
  query: "새 텍스트",
  rankBy: (side) => `${side === 0 ? "왼쪽" : "오른쪽"} 척도`,
  basis: (side) => `${side === 0 ? "왼쪽" : "오른쪽"} 벡터`,
  unknown: "어휘 집합에 없어 세지 않은 단어:",
  didYouMean: (term) => `혹시 “${term}”인가요?`,
  larger: "클수록 가깝습니다.",
  smaller: "작을수록 가깝습니다.",
  empty: "위에 텍스트를 입력하세요.",
  noDirection: "새 텍스트는 모든 용어의 가중치가 0이어서 비교할 방향이 없습니다.",
};

export const editDistance: Messages["editDistance"] = {
  modes: { result: "결과", fill: "한 칸씩", play: "편집 과정" },
  nextCell: (from, to) =>
    `다음: “${from}”, “${to}”. 서로 ${from === to ? "같습니다" : "다릅니다"}. 비용이 가장 적은 길을 고르세요.`,
  tableFull: "표를 다 채웠습니다. 마지막 칸이 편집 거리입니다.",
  nowPlay: "편집 과정 보기",
  nextEdit: ({ operation, from, to }) =>
    `다음: ${operation === "insert" ? `“${to}” 삽입` : operation === "delete" ? `“${from}” 삭제` : `“${from}” → “${to}” 교체`}`,
  editsDone: (edits) =>
    edits === 0 ? "두 텍스트가 같아 편집할 것이 없습니다." : `편집 ${count(edits)}번으로 끝났습니다.`,
  didYouMean: "이 단어를 찾으셨나요?",
  word: "단어",
  didYouMeanGloss: "문서의 단어를 일부러 틀리게 입력해 보세요. 편집 거리로 찾아냅니다.",
  known: "어휘 집합에 있는 단어입니다.",
  nothingNear: "가까운 용어가 없습니다.",
  editsAway: (edits) => `편집 ${count(edits)}번`,
  title: "편집 거리",
  lead: "편집 거리는 한 글을 다른 글로 바꾸는 삽입, 삭제, 교체의 최소 횟수입니다.",
  from: "바꾸기 전",
  to: "바꾼 뒤",
  swap: "맞바꾸기",
  usePicked: (a, b) => `문서 ${and(a + 1)} ${asObject(b + 1)} 단어 단위로 비교`,
  unit: "단위",
  units: { grapheme: "글자", word: "단어", jamo: "한글 자모", codepoint: "코드 포인트" },
  distance: () => "번 편집",
  alignment: "정렬",
  operations: { keep: "유지", replace: "교체", delete: "삭제", insert: "삽입" },
  name: "편집 거리 표",
  legend: "누적 편집 횟수",
  caption: "각 칸은 두 텍스트를 그 행과 열까지만 읽었을 때의 거리입니다. 테두리를 친 칸은 최소 비용 경로입니다.",
  cell: (row, column) => `앞 ${row}개에서 앞 ${column}개로`,
  noTable: "표는 길이가 200단위 이하일 때만 그립니다.",
  noAlignment: "정렬은 길이가 5,000단위 이하일 때만 표시합니다.",
};

export const clusters: Messages["clusters"] = {
  title: "군집",
  lead: "k-평균은 문서를 군집 k개로 나눕니다. 중심점(×)은 군집의 평균입니다.",
  k: "k",
  kGloss: "군집의 개수입니다.",
  kSources: { chosen: "", elbow: "엘보 지점", small: "직접 정하세요" },
  automatic: "자동 선택",
  mostK: (most) => `k는 최대 ${most}입니다. 셀 단어가 있는 서로 다른 문서가 ${count(most)}개뿐입니다.`,
  elbow: "k 정하기",
  elbowName: "엘보 곡선: k별 관성",
  elbowMark: "엘보",
  kAxis: "k",
  inertia: "관성",
  inertiaGloss: "관성(inertia)은 각 문서에서 중심점까지의 제곱 거리를 모두 더한 값입니다.",
  bend: (k) => `곡선이 k = ${k}에서 꺾입니다. 군집을 더 늘려도 얻는 것이 적습니다.`,
  noBend: "뚜렷한 엘보가 없습니다. 점을 눌러 k를 직접 정하세요.",
  oneStart: "k마다 한 번씩만 실행했습니다.",
  point: (k, value) => `k = ${k}: ${value}`,
  mapName: "군집별로 색칠한 문서 지도",
  axis: (axis, share) => `축 ${axis} (분산의 ${percent(share)})`,
  kept: (share, space) =>
    `이 평면 지도(PCA)는 분산의 ${percent(share)}를 보존합니다. 군집은 ${space === "map" ? "이 지도에서" : "원래 벡터로"} 구했습니다.`,
  few: "선에 적힌 것은 공통 단어입니다. 점선은 점의 실제 위치를 가리킵니다.",
  runs: (restart, restarts, agreeing) =>
    restarts === 1
      ? "한 번 실행한 결과입니다."
      : `${restarts}번 실행 중 가장 좋은 ${restart + 1}번째 결과입니다. 같은 군집이 ${agreeing}번 나왔습니다.`,
  modes: (tree) => ({
    map: "지도",
    read: "읽기",
    quality: "평가",
    process: tree ? "트리" : "단계별",
    vocabulary: "어휘",
  }),
  treeLead: "계층적 군집화는 가장 가까운 두 군집을 거듭 병합합니다. 그 트리를 자르면 군집 k개가 남습니다.",
  method: "방법",
  methods: {
    "k-means": "k-평균",
    ward: "와드 연결법",
    average: "평균 연결법",
    complete: "완전 연결법",
    single: "단일 연결법",
  },
  standardize: "열 표준화",
  standardizeGloss: "용어마다 표준 편차로 나누어 드문 용어도 흔한 용어만큼 반영합니다.",
  projection: "지도 종류",
  projections: { pca: "PCA", tsne: "t-SNE" },
  axisTerms: "각 축을 이루는 용어",
  axisVariance: (...shares) => `각 축의 분산 비율은 ${shares.join(", ")}입니다.`,
  axisEnds: [
    ["왼쪽", "오른쪽"],
    ["아래", "위"],
  ],
  space: "군집화 대상",
  spaceGloss: "지도에는 문서마다 숫자가 둘뿐이지만, 눈에 보이는 그대로 묶입니다.",
  spaces: { vectors: "원래 벡터", map: "2차원 지도" },
  cluster: (cluster) => `군집 ${cluster + 1}`,
  centroid: (cluster) => `군집 ${cluster + 1}의 중심점`,
  clusterColumn: "군집",
  size: (documents) => some(documents, "문서"),
  support: (documents, size) => `${some(size, "문서")} 중 ${count(documents)}개`,
  link: (a, b) => `문서 ${and(a + 1)} ${b + 1}의 공통 단어`,
  moreMembers: "더 보기",
  meanWeight: (weight) => `평균 가중치 ${weight}`,
  clustering: "군집화",
  seed: "시드",
  seedGloss: "모든 무작위 선택을 결정하므로 반 전체가 같은 그림을 봅니다.",
  restarts: "실행 횟수",
  restartsGloss: "이만큼 실행해 가장 좋은 결과를 고릅니다.",
  starts: "초기 중심점",
  startsGloss: "k-means++는 초기 중심점을 서로 떨어뜨려 놓습니다.",
  startNames: { "k-means++": "k-means++", random: "무작위 문서" },
  maxK: "곡선의 최대 k",
};

export const steps: Messages["steps"] = {
  lead: "k-평균은 두 단계를 되풀이합니다. 점을 가장 가까운 중심점에 할당하고, 중심점을 그 점들의 한가운데로 옮깁니다.",
  data: "군집화 대상",
  datas: { map: "2차원 지도", vectors: "원래 벡터", practice: "연습용 점" },
  captions: {
    map: "지도 위의 위치로 군집화하므로 가장 가까워 보이는 중심점이 실제로도 가장 가깝습니다.",
    vectors: "원래 벡터로 군집화합니다. 지도는 그 그림자일 뿐이어서 가장 가까운 중심점이 멀어 보일 수도 있습니다.",
    practice: "문서와 상관없는 연습용 점입니다.",
  },
  phases: {
    "choose-starts": () => "다음: 초기 중심점 고르기.",
    assign: (round) => `다음(${round}회차): 할당.`,
    move: (round) => `다음(${round}회차): 중심점 이동.`,
    done: () => "끝.",
  },
  decision: ({ next, k, changing, labels }) =>
    ({
      "choose-starts": `${some(k, "중심점")}가 동그라미 자리에서 시작합니다.`,
      assign:
        labels.length === 0
          ? "각 점이 가장 가까운 중심점에 속하게 됩니다."
          : changing === 0
            ? "군집이 바뀌는 점은 없습니다."
            : `${some(changing, "점")}의 군집이 바뀝니다.`,
      move: `각 중심점이 소속 점들의 평균으로 갑니다.${changing > 0 ? " 빈 군집은 자기 중심점에서 가장 멀리 떨어진 점을 가져옵니다." : ""}`,
      done: "군집이 수렴했습니다.",
    })[next],
  starts: "초기 중심점",
  random: (draw) => `무작위로 고른 위치입니다(${draw + 1}번째).`,
  best: (restart, restarts) => `${restarts}번 실행 중 최종 결과를 낸 ${restart + 1}번째입니다.`,
  dragged: "직접 놓은 위치입니다.",
  dragHint: "중심점을 끌어 다른 곳에서 시작해 보세요.",
  newRandom: "다시 무작위로",
  showBest: "가장 좋은 실행",
  stepAxis: "단계",
  curveName: "단계별 관성",
  localOptimum: (better) =>
    `지역 최적해일 뿐입니다. 여기서는 더 나아지지 않지만, 다른 곳에서 시작하면 관성이 ${better}까지 내려갑니다. 그래서 k-평균은 여러 번 실행합니다.`,
};

/** The rest of the Clusters view: judging, reading, trees, t-SNE and the vocabulary. */

import type { Messages } from "../index.ts";
import { asTopic, count, some } from "./grammar.ts";

export const quality: Messages["quality"] = {
  lead: "좋은 군집은 안으로 촘촘하고 서로 멀리 떨어져 있습니다. 레이블이 있다면 레이블과도 잘 맞습니다.",
  meanSilhouette: "평균 실루엣",
  silhouette: "실루엣",
  higher: "클수록 좋음",
  lower: "작을수록 좋음",
  intra: "군집 내",
  intraGloss: "군집 안의 퍼짐",
  inter: "군집 간",
  interGloss: "군집 사이의 간격",
  ratio: "군집 내 ÷ 군집 간",
  oneCluster: "군집이 하나뿐이면 비교할 대상이 없습니다. k를 2 이상으로 정하세요.",
  plotName: "실루엣 그림",
  plotGloss:
    "막대 하나가 문서 하나입니다. 1에 가까우면 군집에 잘 맞고, 0에 가까우면 경계에 있으며, 음수이면 다른 군집에 더 어울립니다. 점선은 평균입니다. 문서가 많으면 일정한 간격으로 골라 그립니다.",
  curveName: "k별 평균 실루엣",
  highest: "최고",
  bestK: (k) => `평균 실루엣은 k = ${k}일 때 가장 큽니다.`,
  sample: (documents) => `${some(documents, "문서")}를 표본으로 구했습니다.`,
  useLabels: (labels) => `레이블 수에 맞추기(k = ${labels})`,
  known: "레이블과 비교",
  noLabels:
    "문서를 분류하는 레이블이 없습니다. ‘이름과 레이블’에서 붙이거나, 레이블이 있는 예제를 고르거나, “label” 열이 있는 표를 여세요.",
  contingency: "분할표: 레이블 × 군집",
  contingencyGloss:
    "각 레이블(행)의 문서가 각 군집(열)에 몇 개 있는지 보여 줍니다. 군집이 완벽하면 행과 열마다 숫자가 하나씩만 남습니다.",
};

export const reading: Messages["reading"] = {
  lead: "군집의 단어와 대표 문서를 읽고 이름을 붙여 보세요.",
  name: "군집 이름",
  namePrompt: (cluster) => `군집 ${cluster + 1}의 이름`,
  read: (name) => `${name} 읽기`,
  cloud: "워드 클라우드",
  cloudBy: "크기 기준",
  cloudWeights: { weight: "평균 가중치", count: "횟수", distinctive: "두드러진 정도" },
  distinctive: "두드러진 용어",
  distinctiveGloss: "이 군집과 나머지의 평균 가중치를 비교합니다.",
  nothingDistinctive: "다른 군집보다 가중치가 큰 용어가 없습니다.",
  against: (inside, outside) => `${inside} 대 ${outside}`,
  typical: "대표 문서",
  typicalGloss: (size) => `${count(size)}개 중 중심점에 가까운 순서입니다.`,
  profile: "중심점 프로필",
  profileAxis: "용어(열 순서)",
  profileGloss: "이 군집의 용어별 평균 가중치입니다.",
};

export const membership: Messages["membership"] = {
  newText: "새 텍스트 넣어 보기",
  newTextGloss: "어느 군집에 들어갈지 봅니다. 군집은 바뀌지 않습니다.",
  lands: (cluster) => `새 텍스트는 ${cluster}에 들어갑니다`,
  why: (document, cluster) => `문서 ${asTopic(document + 1)} 왜 ${cluster}에 속할까요?`,
  to: (cluster) => `${cluster}까지의 거리²`,
  pulls: (next) => `다음으로 가까운 ${next}보다 앞서는 데 각 용어가 기여한 정도:`,
  nearerOther:
    "다른 중심점이 더 가깝습니다. 트리는 중심점이 아니라 병합으로 묶기 때문입니다. 각 용어가 소속 군집 쪽으로 더하거나 빼는 값:",
  rest: (value) => `나머지 용어와 이 문서에 없는 용어의 몫은 ${value}입니다.`,
  similar: "이 군집의 문서(코사인 순)",
};

export const tree: Messages["tree"] = {
  name: "덴드로그램",
  height: "병합할 때의 거리",
  merge: "병합",
  drag: "선을 끌어 트리를 잘라 보세요.",
  truncated: "트리의 윗부분만 그렸습니다. 괄호 안은 문서 수입니다.",
  linkages: {
    single: "단일 연결법: 가장 가까운 쌍의 거리를 두 군집의 거리로 삼습니다.",
    complete: "완전 연결법: 가장 먼 쌍의 거리를 두 군집의 거리로 삼습니다.",
    average: "평균 연결법: 모든 쌍의 평균 거리를 두 군집의 거리로 삼습니다.",
    ward: "와드 연결법: 관성이 가장 적게 늘어나는 군집부터 병합합니다.",
  },
};

export const tsne: Messages["tsne"] = {
  name: "군집별로 색칠한 문서의 t-SNE 지도",
  gathering: "이웃끼리 세게 끌어당겨 무리를 이룹니다.",
  settling: "당기는 힘이 약해지면서 무리가 퍼집니다.",
  done: "끝났습니다.",
  status: (iteration, divergence) => `${count(iteration)}단계 뒤의 불일치(KL 발산)는 ${divergence}입니다.`,
  caption:
    "t-SNE는 가까운 이웃끼리 붙여 놓을 뿐이므로 무리의 크기나 간격에는 의미가 없습니다. 색은 이 지도에서 정한 것이 아닙니다.",
};

export const vocabulary: Messages["vocabulary"] = {
  lead: "몇몇 단어는 어디에나 나오고 대부분은 드뭅니다. 어느 쪽도 군집을 가르는 데는 별 도움이 안 됩니다.",
  filters: "필터",
  kept: (kept, all) => `${some(all, "단어")} 중 ${count(kept)}개가 남았습니다.`,
  fixed: "‘상세 설정’에서 용어를 직접 지정했으므로 이 필터는 적용되지 않습니다.",
  removes: (words) => `${count(words)}개 제외:`,
  term: "용어",
  count: "전체 횟수",
  byWord: "단어별 횟수",
  byWordGloss: "각 단어가 나온 횟수입니다. 필터로 제외한 단어는 회색입니다.",
  alphabetical: "단어(사전순)",
  byRank: "순위와 빈도",
  byRankGloss: "같은 값을 흔한 순서로 로그 축에 그렸습니다. 실제 글은 거의 직선을 이룹니다(지프의 법칙).",
  rank: "순위",
  binned: "단어가 많으면 막대 하나가 여러 단어 중 최댓값을 나타냅니다.",
  recipe: "강의의 방법대로 하기",
  recipeGloss: "횟수를 그대로 쓰고, 열을 표준화하고, PCA로 2차원으로 줄인 지도에서 k-평균을 실행합니다.",
};

import type { CosineQuestion, VectorFault } from "wordglass";
import type { Messages } from "../index.ts";
import type { ByKind } from "../types.ts";
import { asObject, count, quoted, some } from "./grammar.ts";

const faults: ByKind<VectorFault> = {
  "not-text": () => "텍스트가 아닙니다. 먼저 압축을 풀거나 벡터를 텍스트 형식으로 저장하세요",
  empty: () => "벡터가 들어 있지 않습니다",
  "no-numbers": ({ line }) => `${count(line)}번째 줄이 단어와 숫자를 공백으로 구분한 형식이 아닙니다`,
  width: ({ line, found, expected }) =>
    `${count(line)}번째 줄의 숫자가 ${count(expected)}개가 아니라 ${count(found)}개입니다`,
  "not-number": ({ line, value }) => `${count(line)}번째 줄에서 -0.25 같은 숫자가 올 자리에 “${value}” 값이 있습니다`,
  truncated: ({ found, expected }) => `${some(expected, "단어")} 중 ${count(found)}개에서 끝납니다`,
  "too-many": ({ most }) => `메모리에는 단어가 ${count(most)}개까지만 들어갑니다. 읽을 단어 수를 그 이하로 줄이세요`,
};

function compared(question: CosineQuestion): string {
  switch (question.kind) {
    case "words":
      return `“${question.a}” 벡터와 “${question.b}” 벡터를 차원별로 곱합니다.`;
    case "rows":
      return `“${question.a}” 행과 “${question.b}” 행을 열별로 곱합니다.`;
    case "analogy":
      return `각각 길이를 1로 맞춘 ${question.words[1]} − ${question.words[0]} + ${question.words[2]} 벡터를 “${question.b}” 벡터와 비교합니다.`;
    case "means":
      return `텍스트와 문서 ${question.document + 1}의 평균 벡터입니다. 각 단어 벡터의 길이는 1로 맞춥니다.`;
    case "tfidf":
      return `텍스트와 문서 ${question.document + 1}의 TF-IDF 가중치입니다. 양쪽에 모두 있는 용어만 기여합니다.`;
  }
}

export const wordVectors: Messages["wordVectors"] = {
  title: "단어 벡터",
  modes: { pairs: "단어 쌍", train: "학습", counts: "동시 출현", near: "이웃", analogy: "유추", documents: "유의어" },
  leads: {
    pairs: "Word2vec은 단어의 이웃을 맞히는 놀이를 하며 틀린 데서 배웁니다.",
    train: "손실이 줄어들수록 이웃이 비슷한 단어끼리 모입니다.",
    counts: "단어의 이웃을 세기만 해도 그 행이 곧 벡터입니다.",
    near: "쓰임이 비슷한 단어는 벡터의 방향도 비슷합니다.",
    analogy: "두 단어를 잇는 화살표를 옮기면 그 의미 관계도 따라갈 수 있습니다.",
    documents: "단어 벡터의 평균을 쓰면 공통 단어가 없는 문서도 찾을 수 있습니다.",
  },
  tooSmall: (tokens) =>
    `${some(tokens, "단어")}로는 이웃이 거의 우연히 정해집니다. 단어 벡터에는 적어도 수만 단어가 필요합니다.`,
  lonely: "단어가 둘 이상인 문서가 없어 학습할 이웃이 없습니다.",
  noVector: (word) => `“${word}”의 벡터가 없습니다. 나온 적이 없거나 너무 드뭅니다.`,
  word: "단어",

  method: {
    label: "모델",
    gloss:
      "Word2vec은 이웃을 예측하고, FastText는 단어 조각으로 예측합니다. HAL은 이웃을 세고, GloVe는 그 횟수에 벡터를 맞춥니다.",
    choices: { word2vec: "Word2vec", fasttext: "FastText", glove: "GloVe", hal: "HAL" },
  },
  architecture: {
    label: "과제",
    gloss: "Skip-gram은 중심 단어로 이웃을 하나씩 예측하고, CBOW(연속 단어 가방)는 이웃들로 중심 단어를 예측합니다.",
    choices: { "skip-gram": "Skip-gram", cbow: "CBOW" },
  },
  objective: {
    label: "출력",
    gloss: "정답을 무작위 단어 몇 개와 구별하거나, 트리를 따라 내려가며 정답을 찾습니다.",
    choices: { "negative-sampling": "네거티브 샘플링", "hierarchical-softmax": "계층적 소프트맥스" },
  },
  options: {
    dimensions: { label: "차원", gloss: "벡터에 들어가는 숫자의 개수입니다. 비워 두면 100입니다." },
    window: { label: "윈도 크기", gloss: "앞뒤로 몇 단어까지 이웃으로 볼지 정합니다." },
    negative: { label: "무작위 단어 수", gloss: "정답 하나마다 뽑는 개수입니다. 비워 두면 5입니다." },
    minCount: { label: "최소 횟수", gloss: "이보다 드문 단어는 벡터가 없습니다. 비워 두면 글에 맞게 정합니다." },
    epochs: { label: "에포크", gloss: "글 전체를 읽는 횟수입니다. 비워 두면 글에 맞게 정합니다." },
    seed: { label: "시드", gloss: "모든 무작위 선택을 결정합니다." },
  },
  filtered: { label: "불용어 빼고 학습", gloss: "토큰 화면에서 남긴 단어만으로 학습합니다." },
  save: { word2vec: "word2vec 텍스트로 저장", glove: "GloVe 텍스트로 저장" },

  pairs: {
    text: "연습 텍스트",
    opening: "문서의 처음 몇 단어",
    partial: "가중치를 모두 보여 주려고 처음 몇 단어만, 단어마다 숫자 세 개만 씁니다.",
    next: (given, predicted, pass) => `다음(에포크 ${pass}): ${quoted(given)}에서 “${predicted}” 단어를 예측합니다.`,
    over: "학습을 마쳤습니다. 입력 가중치가 곧 단어 벡터입니다.",
    roles: { given: "입력", predicted: "정답" },
    input: "입력 가중치",
    output: "출력 가중치",
    weight: "가중치",
    inputGloss: "x 열은 원-핫 입력으로, 테두리를 친 행을 골라냅니다.",
    outputGloss: {
      "negative-sampling": "0에서 시작합니다. 테두리를 친 행이 다음에 바뀝니다.",
      "hierarchical-softmax": "모든 단어로 만든 트리의 갈림길마다 한 행입니다. 테두리를 친 행이 다음에 바뀝니다.",
    },
    lookup: "1. 찾기",
    lookupGloss: {
      "skip-gram": "x는 입력 단어 자리만 1이고 나머지는 0이므로, 입력 가중치를 곱하면 그 단어의 행이 나옵니다.",
      cbow: "x는 입력 단어들의 원-핫 벡터를 평균한 것이므로, 입력 가중치를 곱하면 그 행들의 평균이 나옵니다.",
    },
    questions: "2. 맞히기",
    question: "질문",
    asks: {
      "negative-sampling": (word) => `“${word}”인가?`,
      "hierarchical-softmax": (fork) => `갈림길 ${fork}에서 오른쪽인가?`,
    },
    truth: "정답",
    guess: "‘예’일 확률",
    yes: "예",
    no: "아니요",
    change: "3. 배우기",
    changeGloss: (rate) =>
      `h는 오차에 학습률 ${asObject(rate)} 곱한 만큼 ‘예’인 행에 다가가고 ‘아니요’인 행에서 멀어집니다. 입력 행도 함께 움직입니다.`,
    working: "h와 질문의 출력 행이 비슷할수록 ‘예’일 확률이 높습니다. 그 행은 오차에 따라 h 방향으로 움직입니다.",
    score: "내적",
    loss: "손실",
    error: "오차",
    newWeight: (dimension) => `새 출력 가중치 ${dimension}`,
    twice: "같은 단어가 두 번 뽑혔습니다. 그 행은 두 번 움직이며, 두 번째에는 이미 움직인 행이 h와 만납니다.",
  },

  train: {
    next: (done, passes) => `다음: 이어서 읽습니다. ${count(passes)} 에포크 중 ${done}만큼 진행했습니다.`,
    over: (passes) => `글 전체를 ${count(passes)}번 읽고 학습을 마쳤습니다.`,
    hal: "HAL은 학습할 것이 없습니다. 동시 출현 행렬에서 분산이 큰 열들이 곧 벡터입니다. 이 행렬은 ‘동시 출현’에서 볼 수 있습니다.",
    vocabulary: (words, least) => `최소 횟수 ${count(least)}에서 벡터가 있는 단어는 ${count(words)}개입니다.`,
    curve: "학습 중의 손실",
    epoch: "에포크",
    loss: "손실",
    networkLoss:
      "손실은 실제 이웃이 모델에게 얼마나 뜻밖인지 나타냅니다. 어려운 대목과 쉬운 대목을 지나며 오르내립니다.",
    gloveLoss: "손실은 내적이 동시 출현 횟수의 로그에서 얼마나 벗어났는지 나타냅니다.",
    networkWorking: "사례 하나의 손실은 정답에 준 확률의 −ln입니다. ‘단어 쌍’에서 계산 과정을 모두 볼 수 있습니다.",
    gloveWorking: "한 칸의 손실은 예측값과 ln(횟수)의 차를 제곱한 값의 절반입니다. 횟수가 10 미만이면 비중을 낮춥니다.",
    total: "이 구간의 손실 합계",
    examples: "이 구간의 사례 수",
    watched: "지금까지 배운 이웃",
    watchedGloss: "이 시점에 흔한 단어들 가운데서 찾은 이웃입니다.",
  },

  counts: {
    name: "동시 출현 행렬",
    legend: "동시 출현",
    nearness: { label: "가중 방식", choices: { count: "단순 횟수", ramp: "HAL 방식", harmonic: "GloVe 입력 방식" } },
    glosses: {
      count: "윈도 안의 이웃을 모두 1로 셉니다.",
      ramp: "가까운 이웃일수록 크게 세고, 앞에 온 이웃(“그 …”)과 뒤에 온 이웃(“… 그”)을 따로 셉니다.",
      harmonic: "이웃을 1 ÷ 거리로 셉니다. GloVe는 내적을 이 값의 로그에 맞춥니다.",
    },
    size: (words, filled) =>
      `전체 행렬은 ${count(words)}행이고 0보다 큰 칸은 ${count(filled)}개입니다. 흔한 단어만 표시했습니다.`,
    nearest: (word) => `“${word}” 행과 비슷한 행`,
    nearestGloss: "행 전체의 코사인으로 비교합니다. 조사나 “the”처럼 흔한 이웃 때문에 많은 행이 비슷해집니다.",
    noRow: "행이 없습니다. 나온 적이 없거나 너무 드뭅니다.",
    cell: (row, column) => `“${row}” 근처에 “${column}” 단어가 나온 횟수와, 한 번마다 세는 값입니다.`,
    distance: (distance) => `${count(distance)}단어 거리`,

    total: "합계",
  },

  near: {
    title: (word) => `“${word}”에 가까운 단어`,
    projection: { label: "지도 종류", choices: { pca: "PCA", tsne: "t-SNE" } },
    map: "단어 지도",
    mapGloss: "이 단어와 그 이웃입니다. 회색은 흔한 단어입니다.",
    seen: (word) => `“${word}”의 벡터는 단어 자체의 벡터와 조각 벡터들의 평균입니다. 글에 없는 단어도 넣어 보세요.`,
    unseen: (word) => `“${word}” 단어는 학습하지 않았습니다. 그 조각 중 학습한 것들의 평균을 벡터로 씁니다.`,
    noGrams: (word) => `“${word}”의 조각을 하나도 본 적이 없어 벡터가 없습니다.`,
    tryFastText: "FastText로 조각에서 벡터 만들기",
  },
  map: {
    pcaAxes: ["주성분 1", "주성분 2"],
    tsneAxes: ["t-SNE 1", "t-SNE 2"],
    kept: (share) => `이 평면은 분산의 ${share}를 보존합니다.`,
    tsne: "t-SNE는 이웃끼리 붙여 놓지만 거리에는 의미가 없습니다.",
    point: "화살표의 끝",
  },
  analogy: {
    fields: { a: "출발", b: "도착", c: "새 출발" },
    title: ([a, b, c]) => `${b} − ${a} + ${c}에 가까운 단어`,
    leftOut: "관례대로 입력한 세 단어는 제외했습니다.",
    nearer: (word) => `관례대로 입력한 세 단어는 제외했습니다. 그러지 않으면 1위는 “${word}” 자신입니다.`,
    map: "화살표로 본 유추",
    mapGloss: "두 화살표는 같은 벡터입니다. 답은 전체 차원에서 동그라미에 가장 가까운 단어입니다.",
  },
  documents: {
    text: "텍스트",
    name: "의미로 찾은 문서",
    document: "문서",
    mean: "평균 벡터",
    tfidf: "TF-IDF",
    reworded: (document) =>
      `문서 ${asObject(document)} 바꿔 쓴 것입니다. 핵심 단어를 그 문서에 없는 이웃 단어로 바꿨습니다.`,
    nothingToSwap: "이 문서에는 바꿔 쓸 단어가 없습니다. 비교할 텍스트를 입력하세요.",
    unknown: (words) => `벡터가 없어 평균에서 뺀 단어: ${quoted(words.slice(0, 5), words.length)}.`,
    gloss:
      "텍스트와의 코사인입니다. TF-IDF는 공통 단어가 없으면 0입니다. 평균 벡터는 유의어를 알아보지만 긴 문서에서는 대개 높게 나오므로 순위를 비교하세요.",
  },
  cosine: {
    name: "코사인",
    about: compared,
    undefined: "둘 중 하나에 아는 단어가 없어 방향이 없습니다.",
    dimension: (number) => `차원 ${number}:`,
    others: (number) => `더 작은 ${some(number, "곱")}`,
    dot: "내적",
    lengths: ["첫째 벡터의 길이", "둘째 벡터의 길이"],
    lengthSum: "제곱합의 제곱근",
  },
  file: {
    title: "사전 학습된 벡터",
    gloss:
      "GloVe, word2vec, fastText 텍스트 파일을 열면 훨씬 많은 글로 학습한 벡터를 쓸 수 있습니다. 앞쪽 단어만 읽습니다.",
    open: "벡터 열기",
    most: "읽을 단어 수",
    close: "내 문서의 벡터 쓰기",
    using: (name, words, dimensions) => `“${name}” 사용 중: ${some(words, "단어")}, ${count(dimensions)}차원.`,
    repeated: (lines) => `앞에 나온 단어와 겹쳐 ${count(lines)}줄을 제외했습니다.`,
    damaged: (words) => `UTF-8이 아니어서 ${some(words, "단어")}의 글자가 깨졌습니다.`,
    refused: (name, reason) => `“${name}” 파일을 쓸 수 없습니다. ${reason}.`,
    brokeOff: "읽는 도중에 끊겼습니다. 다시 여세요",
    faults,
  },
};

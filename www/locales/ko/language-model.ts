/** The Language model view, and the offer of a larger corpus that all the model views make. */

import type { Messages } from "../index.ts";
import { asObject, asSubject, count, some } from "./grammar.ts";

const phrase = (words: string[]): string => `“${words.join(" ")}”`;

export const languageModel: Messages["languageModel"] = {
  title: "언어 모델",
  modes: { sentence: "문장", generate: "생성", perplexity: "퍼플렉서티", neural: "신경망", spelling: "철자 교정" },
  leads: {
    sentence: "문장의 확률은 각 단어가 나올 확률의 곱입니다.",
    generate: "모델은 단어를 뽑아 글을 씁니다. 확률이 높을수록 자주 뽑힙니다.",
    perplexity: "문맥이 길수록 학습한 글에는 잘 맞습니다. 새 문장에는 어떨까요?",
    neural: "작은 신경망이 표에서 단어를 찾아 쓰고, 그 표도 학습합니다.",
    spelling: "편집 거리로 후보를 찾고, 모델이 어울리는 것을 고릅니다.",
  },
  hint: "숫자를 누르면 바탕이 된 횟수가 나옵니다.",
  openLarge: (name) => `“${name}” 열기`,
  tooSmall: (tokens) =>
    `${some(tokens, "단어")}로는 계산을 하나하나 따라갈 수 있지만, 모델은 본 것을 되풀이할 뿐입니다.`,
  tooSmallToTest: (tokens) =>
    `${some(tokens, "단어")}는 학습하고 테스트하기에 너무 적어서, 이 퍼플렉서티는 우연에 크게 좌우됩니다.`,

  order: "n",
  orderGloss: "n-그램은 연속한 단어 n개입니다. 모델은 바로 앞의 n − 1개를 봅니다.",
  orders: { 1: "1 (유니그램)", 2: "2 (바이그램)", 3: "3 (트라이그램)", 4: "4", 5: "5" },
  smoothing: "평활화",
  smoothingGloss: "본 적 없는 n-그램에 확률을 조금 남겨 두는 방법입니다.",
  smoothings: {
    none: "없음",
    laplace: "라플라스(1 더하기)",
    "add-k": "k 더하기",
    "stupid-backoff": "단순 백오프",
    "witten-bell": "Witten–Bell",
    "kneser-ney": "Kneser–Ney",
  },
  scoresOnly: "단순 백오프(stupid backoff)의 점수는 합이 1을 넘으므로 퍼플렉서티가 실제보다 좋아 보입니다.",
  oneOrder: "n = 1에서는 Kneser–Ney가 섞을 더 짧은 문맥이 없으므로 단순한 비율과 같습니다.",
  minCount: "최소 횟수",
  minCountGloss: "이보다 드문 단어는 미등록 단어 <UNK>로 읽습니다. 불용어는 항상 남겨 둡니다.",
  constants: {
    k: { label: "k", gloss: "‘k 더하기’에서 모든 횟수에 더하는 값입니다." },
    alpha: { label: "백오프 계수 α", gloss: "단순 백오프에서 문맥을 줄일 때마다 곱하는 값입니다." },
    discount: { label: "할인값 D", gloss: "Kneser–Ney가 모든 횟수에서 빼는 값입니다." },
  },
  aboveZero: "0보다 크고 1 이하인 수를 입력하세요.",
  trainingOnly: "학습 문장만 사용",
  trainingOnlyGloss: "‘퍼플렉서티’와 ‘신경망’에서처럼 테스트 문장을 뺍니다.",
  learntFromTraining: "모델은 학습 문장만으로 학습했습니다.",
  learnFromAll: "전체로 학습",
  percent: "테스트 문장(%)",
  percentGloss: "학습에 쓰지 않고 남겨 두는 문장의 비율입니다.",
  splitSeed: "분할 시드",
  splitSeedGloss: "시드가 같으면 같은 문장을 남겨 둡니다.",
  cut: (words) => `처음 ${count(words)}단어만 읽습니다.`,
  infinite: "∞",
  numberOf: (name, value) => `${name}: ${value}`,

  factor: {
    after: (context) => (context.length > 0 ? `${phrase(context)} 다음` : "문맥 없이"),
    count: (ngram) => `c: ${phrase(ngram)}의 횟수`,
    total: (context) =>
      context.length > 0 ? `N: ${phrase(context)} 뒤에 단어가 온 횟수` : "N: 패딩을 포함한 전체 단어 수",
    continued: (ngram) => `c: ${phrase(ngram)} 앞에 온 단어의 가짓수`,
    allContinued: "N: 같은 값을 모든 끝 단어에 대해 더한 것",
    distinct: "T: 뒤에 온 단어의 가짓수",
    symbols: {
      none: "c ÷ N",
      laplace: "(c + 1) ÷ (N + V). V는 어휘 집합의 크기입니다.",
      "add-k": "(c + k) ÷ (N + k × V). V는 어휘 집합의 크기입니다.",
      "stupid-backoff": "c ÷ N, c가 0이면 α × P′. P′은 더 짧은 문맥에서의 점수입니다.",
      "witten-bell": "(c + T × P′) ÷ (N + T). P′은 더 짧은 문맥에서의 확률입니다.",
      "kneser-ney": "(max(c − D, 0) + D × T × P′) ÷ N. P′은 더 짧은 문맥에서의 확률입니다.",
    },
    unseenContext: "한 번도 나오지 않은 문맥입니다.",
  },

  chain: {
    field: "문장",
    fieldGloss: "아무 문장이나 입력하세요. 그 전까지는 문서의 한 문장에서 끝의 두 단어를 맞바꿔 보여 줍니다.",
    table: "연쇄 법칙",
    head: { factor: "항", counts: "횟수", probability: "확률", product: "누적 곱" },
    csv: ["문맥", "단어", "횟수", "문맥 횟수", "확률", "곱"],
    counts: (seen, total) => `${count(total)}번 중 ${count(seen)}번`,
    readAs: (word) => `입력: “${word}”`,
    next: (word, context) =>
      context.length > 0
        ? `다음: ${phrase(context)} 뒤에서 “${word}”의 확률을 곱합니다.`
        : `다음: 앞 단어와 상관없이 “${word}”의 확률을 곱합니다.`,
    done: (factors) => `문장의 확률은 ${some(factors, "항")}의 곱입니다. <s>와 </s>는 문장의 시작과 끝입니다.`,
    zero: (ngram) =>
      `${phrase(ngram)}의 횟수가 0입니다. 0이 하나만 있어도 곱 전체가 0이 되고 퍼플렉서티는 무한대가 됩니다.`,
    sparse: (seen, possible) => `가능한 n-그램 ${possible}개 중 이 글에 나온 것은 ${count(seen)}개입니다.`,
    unknown: (word) =>
      `“${word}” 단어는 본 적이 없어 <UNK>로 읽습니다. 최소 횟수를 정해 드문 단어를 <UNK>로 바꾸기 전에는 그 횟수도 0입니다.`,
    smooth: "평활화하기",
    raiseMinCount: "최소 횟수를 2로 정하기",
    product: "지금까지의 항을 모두 곱한 값입니다.",
  },

  next: {
    title: (context) => (context.length > 0 ? `${phrase(context)} 다음에 올 단어` : "문맥과 상관없이 올 단어"),
    table: "다음 단어",
    csv: ["단어", "확률"],
    none: "이 문맥 뒤에 나온 단어가 없습니다.",
    take: (word) => `“${word}” 이어 쓰기`,
  },

  generate: {
    field: "첫머리",
    fieldGloss: "모델이 여기에 이어서 씁니다. 비워 두어도 됩니다.",
    seed: "시드",
    seedGloss: "시드가 같으면 같은 문장이 나옵니다.",
    another: "다른 문장",
    table: "뽑은 단어",
    head: { word: "단어", probability: "확률", random: "난수" },
    next: (random) => `다음: 난수 ${asSubject(random)} 단어를 고릅니다.`,
    endings: {
      ended: "모델이 </s>를 뽑아 문장이 끝났습니다.",
      long: "모델이 </s>를 뽑지 않아 여기서 문장을 끊었습니다.",
      stuck: "이 문맥 뒤에 나온 단어가 없어 모델이 멈췄습니다. 평활화를 하면 이어 갈 수 있습니다.",
    },
    line: "<s>를 뺀 모든 단어가 흔한 순서대로 0부터 1까지의 수직선을 나눠 가집니다. 구간의 길이는 확률에 비례하고, 시드로 만든 난수가 그중 한 구간에 떨어집니다.",
    from: (word) => `“${word}” 구간의 시작`,
    to: "구간의 끝",
  },

  perplexity: {
    name: "퍼플렉서티",
    chart: "n에 따른 퍼플렉서티",
    train: "학습",
    test: "테스트",
    at: (order) => `n = ${order}`,
    table: "평활화 방법별 테스트 퍼플렉서티",
    split: (train, test, vocabulary, unknown) =>
      `학습 문장은 ${count(train)}개, 테스트 문장은 ${count(test)}개입니다. 어휘 집합은 ${count(vocabulary)}단어이고, 테스트 단어의 ${unknown}가 미등록 단어입니다.`,
    noTest: "문장이 하나뿐이라 테스트할 문장이 없습니다.",
    first: "문맥이 없으면 모델은 각 단어가 얼마나 흔한지만 압니다.",
    better: "문맥을 한 단어 늘리니 테스트 문장도 더 잘 맞힙니다.",
    overfits: "학습한 글에는 점점 잘 맞지만 테스트 문장은 n이 더 작을 때 잘 맞힙니다. 이것이 과적합입니다.",
    worse: "문맥을 늘려도 학습한 글조차 더 잘 맞히지 못합니다. 평활화가 확률을 너무 많이 나눠 줄 때 생기는 일입니다.",
    best: "이 길이의 문맥이 테스트 문장을 가장 잘 맞힙니다.",
    offChart: (zeros, predictions) =>
      `${some(predictions, "테스트 n-그램")} 중 ${count(zeros)}개의 확률이 0이어서, 테스트 퍼플렉서티가 무한대가 되어 그래프를 벗어납니다.`,
    subject: (side, smoothing, order) => `${side}, ${smoothing}, n = ${order}`,
    followZero: "확률이 0인 첫 테스트 문장 보기",
    padding: "NLTK처럼 문장 끝에 </s>를 n − 1개 붙입니다. 둘째부터는 확실히 맞히므로 n이 클수록 유리해집니다.",
    tooLarge: (order) => `n이 ${asObject(order)} 넘으면 이 말뭉치의 n-그램이 너무 많아집니다.`,
    branching: (order) => `분기 계수로 보기(n = ${order})`,
    branches: (words) => `모델은 매번 확률이 같은 ${some(words, "단어")} 중에서 고르는 것만큼 헷갈려 합니다.`,
    noBranches: "실제로 나오는 단어를 모델이 불가능하다고 보므로 선택지가 아무리 많아도 모자랍니다.",
    dots: (most) => `점 하나가 단어 하나입니다(최대 ${count(most)}개).`,
    predictions: "N: 예측 횟수(</s> 포함)",
    bits: "정보량: −log₂ P의 합",
    entropy: "H: 예측당 비트 수",
    power: "퍼플렉서티: 2의 H제곱",
    zeros: "확률이 0인 예측",
    ofZero: "0의 로그는 음의 무한대",
    follow: "테스트 문장을 한 단어씩 따라가기",
  },

  neural: {
    field: "앞 단어",
    fieldGloss: "신경망이 이 뒤에 올 단어를 예측합니다.",
    settings: {
      dimensions: { label: "임베딩 크기", gloss: "각 단어의 행에 들어가는 숫자의 개수입니다." },
      hidden: { label: "은닉 노드 수", gloss: "행과 예측 사이에 있는 층의 크기입니다." },
      epochs: { label: "에포크", gloss: "학습 문장 전체를 한 번 읽는 것이 1 에포크입니다." },
      seed: { label: "가중치 시드", gloss: "시드가 같으면 같은 신경망이 나옵니다." },
    },
    rate: { label: "학습률", gloss: "학습을 시작할 때 n-그램 하나가 가중치를 움직이는 정도입니다." },
    untrained: (weights) =>
      `${some(weights, "가중치")}는 아직 무작위입니다. 다음: 한 에포크 동안 학습 n-그램마다 가중치를 조금씩 고칩니다.`,
    next: (epoch) => `다음: ${epoch}번째 에포크입니다. 학습 문장을 한 번 더 읽습니다.`,
    done: (epochs) => `${count(epochs)} 에포크로 학습을 마쳤습니다.`,
    overfits: (epoch) => `테스트 퍼플렉서티는 ${epoch}번째 에포크 뒤에 가장 낮았고, 그 뒤로는 과적합입니다.`,
    chart: "에포크별 퍼플렉서티",
    epoch: "에포크",
    atEpoch: (side, epoch) => `${side}, ${count(epoch)} 에포크 뒤`,
    counting: "n-그램",
    rival: "Witten–Bell n-그램, 테스트",
    table: "임베딩 층은 룩업 테이블입니다",
    tableGloss: (rows) =>
      `${some(rows, "단어")}마다 번호와 행이 있습니다. 처음 몇 행과, 테두리를 친 문맥 단어의 행입니다.`,
    weight: "가중치",
    input: "입력: 그 행들을 이어 붙인 것",
    inputGloss:
      "원-핫 벡터에 이 표를 곱해도 같은 행이 나옵니다. 은닉층과 소프트맥스가 이 입력을 다음 단어의 확률 막대로 바꿉니다.",
    row: (word, row) => `${word} → ${row}행`,
    cell: (word, column) => `“${word}” 행의 ${column}번 값`,
    initial: "처음에 무작위로 뽑은 값",
    learnt: (epochs) => `${count(epochs)} 에포크 동안 고친 값`,
    nudges:
      "단어가 문맥에 나올 때마다 그 행은 실제 다음 단어의 확률이 높아지는 쪽으로 조금 움직입니다. 열 하나하나에 따로 뜻이 있지는 않습니다.",
    softmax:
      "신경망은 먼저 단어 묶음에, 이어서 한 묶음 안의 단어에 점수를 매깁니다. 소프트맥스가 각 점수를 확률로 바꿉니다.",
    stages: {
      group: (choices) => `${some(choices, "묶음")} 중 이 묶음`,
      word: (choices) => `묶음 안의 ${count(choices)}개 중 이 단어`,
    },
    score: "s: 점수에서 최고 점수를 뺀 값",
    total: "Z: 모든 exp(s)의 합",
    share: "exp(s) ÷ Z",
  },

  spelling: {
    field: "문장",
    fieldGloss: "오타가 있는 문장을 입력하세요. 그 전까지는 문서의 한 문장에서 글자 하나를 빼고 보여 줍니다.",
    pick: "미등록 단어를 교정합니다. 단어를 누르면 후보가 나옵니다.",
    corrected: (typed, word) => `${typed}, 교정 결과: ${word}`,
    table: (word) => `“${word}”의 후보`,
    head: { word: "단어", distance: "편집 횟수", fit: "문맥 적합도", score: "점수" },
    none: "문서에 이 단어와 충분히 가까운 단어가 없습니다.",
    rule: (slip) =>
      `점수는 적합도에 편집 한 번마다 ${asObject(slip)} 곱한 값입니다. 동점이면 더 가까운 단어, 그다음은 더 흔한 단어를 고릅니다.`,
    allZero: "평활화를 하지 않으면 여기서는 모든 후보가 0점이어서 문맥이 반영되지 않습니다.",
    working: "적합도는 문장의 항 가운데 이 단어가 들어간 것을 모두 곱한 값입니다.",
    slip: "오타 하나가 날 확률",
  },
};

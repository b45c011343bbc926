/** The Language model view, and the offer of a larger corpus that all the model views make. */

import type { Messages } from "../index.ts";
import { count } from "./grammar.ts";

const phrase = (words: string[]): string => `「${words.join(" ")}」`;

export const languageModel: Messages["languageModel"] = {
  title: "言語モデル",
  modes: { sentence: "文の確率", generate: "生成", perplexity: "評価", neural: "ニューラル", spelling: "誤字訂正" },
  leads: {
    sentence: "文の確率は、各単語の確率の積です。",
    generate: "確率に従って単語をくじで引き、文を作ります。",
    perplexity: "文脈が長いほど訓練データには合います。新しい文には？",
    neural: "小さなネットワークが単語を表で引き、その表も学習します。",
    spelling: "編集距離で候補を探し、文脈に合うものをモデルが選びます。",
  },
  hint: "数値をクリックすると、内訳がわかります。",
  openLarge: (name) => `「${name}」を開く`,
  tooSmall: (tokens) => `${count(tokens)}語なら計算をすべて追えますが、モデルは見たものを繰り返すだけです。`,
  tooSmallToTest: (tokens) =>
    `${count(tokens)}語では学習にもテストにも足りず、パープレキシティはほぼ偶然で決まります。`,

  order: "n",
  orderGloss: "n-gramは連続するn個の単語です。モデルは直前の n − 1 語を見ます。",
  orders: { 1: "1（ユニグラム）", 2: "2（バイグラム）", 3: "3（トライグラム）", 4: "4", 5: "5" },
  smoothing: "スムージング",
  smoothingGloss: "一度も現れなかったn-gramに、確率を分け与える方法です。",
  smoothings: {
    none: "なし",
    laplace: "ラプラス（1を加算）",
    "add-k": "kを加算",
    "stupid-backoff": "Stupid backoff",
    "witten-bell": "Witten–Bell",
    "kneser-ney": "Kneser–Ney",
  },
  scoresOnly: "Stupid backoffのスコアは合計が1を超えるため、パープレキシティが実際よりよく見えます。",
  oneOrder: "n = 1 ではKneser–Neyで混ぜる短い文脈がないため、単なる相対頻度になります。",
  minCount: "最小出現回数",
  minCountGloss: "これより少ない単語は、未知語<UNK>として扱います。ストップワードは常に残します。",
  constants: {
    k: { label: "k", gloss: "「kを加算」で、すべての出現回数に足す値です。" },
    alpha: { label: "バックオフ係数α", gloss: "Stupid backoffで、文脈を縮めるたびに掛ける値です。" },
    discount: { label: "割引値D", gloss: "Kneser–Neyで、すべての出現回数から引く値です。" },
  },
  aboveZero: "0より大きく1以下の数を入力してください。",
  trainingOnly: "訓練データだけで学習",
  trainingOnlyGloss: "「評価」や「ニューラル」と同じく、テスト用の文を除きます。",
  learntFromTraining: "モデルは訓練データだけで学習しています。",
  learnFromAll: "すべての文で学習",
  percent: "テストデータ（%）",
  percentGloss: "学習に使わず、取っておく文の割合です。",
  splitSeed: "分割のシード",
  splitSeedGloss: "シードが同じなら、同じ文を取っておきます。",
  cut: (words) => `最初の${count(words)}語だけを読みます。`,
  infinite: "∞",
  numberOf: (name, value) => `${name}：${value}`,

  factor: {
    after: (context) => (context.length > 0 ? `${phrase(context)}の後` : "文脈なし"),
    count: (ngram) => `c：${phrase(ngram)}の出現回数`,
    total: (context) =>
      context.length > 0 ? `N：${phrase(context)}の後に単語が続く回数` : "N：総単語数（文頭・文末記号を含む）",
    continued: (ngram) => `c：${phrase(ngram)}の前に来る単語の種類数`,
    allContinued: "N：同じ値を、末尾の単語すべてについて合計",
    distinct: "T：後に続く単語の種類数",
    symbols: {
      none: "c ÷ N",
      laplace: "(c + 1) ÷ (N + V)。Vは語彙数です。",
      "add-k": "(c + k) ÷ (N + k × V)。Vは語彙数です。",
      "stupid-backoff": "c ÷ N、cが0なら α × P′。P′は文脈を縮めたときのスコアです。",
      "witten-bell": "(c + T × P′) ÷ (N + T)。P′は文脈を縮めたときの確率です。",
      "kneser-ney": "(max(c − D, 0) + D × T × P′) ÷ N。P′は文脈を縮めたときの確率です。",
    },
    unseenContext: "この文脈は一度も現れません。",
  },

  chain: {
    field: "文",
    fieldGloss: "好きな文を入力してください。入力するまでは、文書の1文で最後の2語を入れ替えたものを使います。",
    table: "連鎖律",
    head: { factor: "因子", counts: "回数", probability: "確率", product: "ここまでの積" },
    csv: ["文脈", "単語", "出現回数", "文脈の出現回数", "確率", "積"],
    counts: (seen, total) => `${count(total)}回中${count(seen)}回`,
    readAs: (word) => `入力は「${word}」`,
    next: (word, context) =>
      context.length > 0
        ? `次は、${phrase(context)}の後に「${word}」が来る確率を掛けます。`
        : `次は、前の単語によらない「${word}」の確率を掛けます。`,
    done: (factors) => `文の確率は${count(factors)}個の因子の積です。<s>と</s>は文頭と文末を表します。`,
    zero: (ngram) =>
      `${phrase(ngram)}は一度も現れません。0が1つでもあると積は0になり、パープレキシティは無限大になります。`,
    sparse: (seen, possible) => `ありうるn-gramは${possible}通りですが、現れるのは${count(seen)}通りです。`,
    unknown: (word) =>
      `「${word}」は未知語なので、<UNK>として扱います。最小出現回数でまれな単語を置き換えるまでは、<UNK>の回数も0です。`,
    smooth: "スムージングする",
    raiseMinCount: "最小出現回数を2にする",
    product: "ここまでの因子の積です。",
  },

  next: {
    title: (context) => (context.length > 0 ? `${phrase(context)}の次の単語` : "次の単語（文脈なし）"),
    table: "次の単語",
    csv: ["単語", "確率"],
    none: "この文脈に続いた単語はありません。",
    take: (word) => `「${word}」で続ける`,
  },

  generate: {
    field: "書き出し",
    fieldGloss: "モデルがこの続きを書きます。空欄でもかまいません。",
    seed: "シード",
    seedGloss: "シードが同じなら、同じ文になります。",
    another: "別の文",
    table: "くじの結果",
    head: { word: "単語", probability: "確率", random: "乱数" },
    next: (random) => `次は、乱数${random}で単語を選びます。`,
    endings: {
      ended: "文末記号</s>を引いたので、文はここで終わりです。",
      long: "</s>をまだ引いていませんが、文はここで打ち切ります。",
      stuck: "この文脈に続いた単語がないため、先へ進めません。スムージングをすれば続けられます。",
    },
    line: "0から1までの線分を、<s>以外の単語が頻度順に分け合います。区間の長さは確率に比例し、シードで決まる乱数がそのどれかに落ちます。",
    from: (word) => `「${word}」の区間の始点`,
    to: "終点",
  },

  perplexity: {
    name: "パープレキシティ",
    chart: "nとパープレキシティ",
    train: "訓練",
    test: "テスト",
    at: (order) => `n = ${order}`,
    table: "スムージング別のパープレキシティ（テスト）",
    split: (train, test, vocabulary, unknown) =>
      `訓練データは${count(train)}文、テストデータは${count(test)}文です。語彙は${count(vocabulary)}語で、テストの単語の${unknown}が未知語です。`,
    noTest: "文が1つしかないため、テストに使う文が残りません。",
    first: "文脈がなければ、わかるのは各単語の現れやすさだけです。",
    better: "文脈を1語延ばすと、テストデータでも予測がよくなります。",
    overfits: "訓練データにはますます合いますが、テストデータはnが小さいほうがよく予測できます。これが過学習です。",
    worse: "文脈を延ばしても、訓練データにさえ合わなくなります。スムージングで確率を分けすぎると、こうなります。",
    best: "テストデータを最もよく予測できるのは、この長さの文脈です。",
    offChart: (zeros, predictions) =>
      `テストのn-gram ${count(predictions)}個のうち${count(zeros)}個が確率0なので、パープレキシティは無限大になり、グラフに描けません。`,
    subject: (side, smoothing, order) => `${side}、${smoothing}、n = ${order}`,
    followZero: "確率0を含む最初のテスト文を見る",
    padding: "NLTKと同じく、文末に</s>を n − 1 個付けます。2個目からは必ず当たるため、nが大きいほど有利に見えます。",
    tooLarge: (order) => `n = ${order} を超えると、このコーパスではn-gramが多すぎます。`,
    branching: (order) => `平均分岐数として見る（n = ${order}）`,
    branches: (words) => `モデルは1語ごとに、同じ確率の${count(words)}語から選ぶのと同じくらい迷っています。`,
    noBranches: "実際に現れる単語を確率0としているため、選択肢がいくつあっても足りません。",
    dots: (most) => `点1つが1語です（最大${count(most)}個）。`,
    predictions: "N：予測の回数（</s>を含む）",
    bits: "情報量：−log₂ P の合計",
    entropy: "H：予測1回あたりのビット数",
    power: "パープレキシティ：2のH乗",
    zeros: "確率0の予測の数",
    ofZero: "0の対数は発散します",
    follow: "テスト文を1語ずつ追う",
  },

  neural: {
    field: "ここまでの単語",
    fieldGloss: "ネットワークが、この次の単語を予測します。",
    settings: {
      dimensions: { label: "埋め込みの次元数", gloss: "各単語の行に並ぶ数値の個数です。" },
      hidden: { label: "隠れユニット数", gloss: "単語の行と予測の間にある層の大きさです。" },
      epochs: { label: "エポック数", gloss: "訓練データを1周することを、1エポックといいます。" },
      seed: { label: "重みのシード", gloss: "シードが同じなら、同じネットワークになります。" },
    },
    rate: { label: "学習率", gloss: "学習の初めに、n-gram 1つで重みをどれだけ動かすかを決めます。" },
    untrained: (weights) =>
      `${count(weights)}個の重みは、まだランダムです。次は1エポック進め、訓練データのn-gramごとに少しずつ調整します。`,
    next: (epoch) => `次はエポック${epoch}です。訓練データをもう1周します。`,
    done: (epochs) => `${count(epochs)}エポックで学習が終わりました。`,
    overfits: (epoch) => `テストのパープレキシティはエポック${epoch}で最小になり、その後は過学習しています。`,
    chart: "エポックごとのパープレキシティ",
    epoch: "エポック",
    atEpoch: (side, epoch) => `${side}、${count(epoch)}エポック後`,
    counting: "n-gram",
    rival: "Witten–Bellのn-gram（テスト）",
    table: "埋め込み層は単語を引く表",
    tableGloss: (rows) =>
      `${count(rows)}語のそれぞれに番号と行があります。ここに示すのは先頭の行と、文脈の単語の行（枠付き）です。`,
    weight: "重み",
    input: "入力：それらの行をつないだもの",
    inputGloss:
      "one-hotベクトルに表を掛けても、同じ行が取り出せます。この入力が隠れ層とソフトマックスを通り、次の単語の棒グラフになります。",
    row: (word, row) => `${word} → 行${row}`,
    cell: (word, column) => `「${word}」の行の${column}番目の値`,
    initial: "ランダムな初期値",
    learnt: (epochs) => `${count(epochs)}エポック学習した後`,
    nudges:
      "単語が文脈に現れるたびに、その行は正解の単語の確率が上がる向きへ少し動きます。個々の列に固有の意味はありません。",
    softmax:
      "まず単語のグループに、次にグループ内の単語にスコアを付けます。それぞれのスコアを、ソフトマックスで確率に変えます。",
    stages: {
      group: (choices) => `グループ（${count(choices)}個から）`,
      word: (choices) => `単語（グループの${count(choices)}語から）`,
    },
    score: "s：スコアから最大値を引いた値",
    total: "Z：すべての exp(s) の合計",
    share: "exp(s) ÷ Z",
  },

  spelling: {
    field: "文",
    fieldGloss: "誤字のある文を入力してください。入力するまでは、文書の1文から1文字抜いたものを使います。",
    pick: "未知語を訂正します。単語をクリックすると候補が出ます。",
    corrected: (typed, word) => `「${typed}」を「${word}」に訂正`,
    table: (word) => `「${word}」の訂正候補`,
    head: { word: "単語", distance: "編集回数", fit: "文への適合度", score: "スコア" },
    none: "これに十分近い単語は、文書にありません。",
    rule: (slip) =>
      `スコアは、適合度に編集1回ごとに${slip}を掛けた値です。同点なら距離の近い単語、次に頻度の高い単語を選びます。`,
    allZero: "スムージングなしでは全候補のスコアが0になり、文脈が生かされません。",
    working: "適合度は、文の因子のうち、この単語を含むものの積です。",
    slip: "1回打ち間違える確率",
  },
};

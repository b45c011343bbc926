/** The Word vectors view. */

import type { Messages } from "../index.ts";
import { count, quoted } from "./grammar.ts";

type WordVectors = Messages["wordVectors"];

const faults: WordVectors["file"]["faults"] = {
  "not-text": () => "テキストではありません。先に展開するか、テキスト形式で保存してください",
  empty: () => "ベクトルが入っていません",
  "no-numbers": ({ line }) => `${count(line)}行目が、単語と数値を空白で区切った形になっていません`,
  width: ({ line, found, expected }) => `${count(line)}行目の数値が、${count(expected)}個ではなく${count(found)}個です`,
  "not-number": ({ line, value }) => `${count(line)}行目で、-0.25のような数値の位置に「${value}」があります`,
  truncated: ({ found, expected }) => `${count(expected)}語のうち${count(found)}語で終わっています`,
  "too-many": ({ most }) => `メモリに入るのは${count(most)}語までです。それ以下の語数を指定してください`,
};

const compared: WordVectors["cosine"]["about"] = (question) => {
  switch (question.kind) {
    case "words":
      return `「${question.a}」と「${question.b}」のベクトルを、次元ごとに掛け合わせます。`;
    case "rows":
      return `「${question.a}」と「${question.b}」の行を、列ごとに掛け合わせます。`;
    case "analogy":
      return `長さ1にそろえて求めた ${question.words[1]} − ${question.words[0]} + ${question.words[2]} を、「${question.b}」のベクトルと比べます。`;
    case "means":
      return `テキストと文書${question.document + 1}の平均ベクトルを比べます。各単語は長さ1にそろえます。`;
    case "tfidf":
      return `テキストと文書${question.document + 1}のTF-IDFを比べます。効くのは、両方にある語だけです。`;
  }
};

export const wordVectors: WordVectors = {
  title: "単語ベクトル",
  modes: { pairs: "ペア", train: "学習", counts: "共起", near: "類似語", analogy: "類推", documents: "言い換え" },
  leads: {
    pairs: "Word2vecは、周辺語を当てるクイズを解き、間違いから学びます。",
    train: "損失が下がるにつれて、周辺語の似た単語どうしが近づきます。",
    counts: "単語ごとに周辺語を数えれば、その行がもうベクトルです。",
    near: "使われ方の似た単語は、ベクトルの向きも似ています。",
    analogy: "単語から単語への矢印を移すと、同じ意味の関係をたどれることがあります。",
    documents: "単語ベクトルの平均を使うと、共通の単語がない文書も見つけられます。",
  },
  tooSmall: (tokens) =>
    `${count(tokens)}語のテキストでは、類似語はほぼ偶然で決まります。単語ベクトルには、少なくとも数万語が必要です。`,
  lonely: "2語以上の文書がないため、学習に使う周辺語がありません。",
  noVector: (word) => `「${word}」は現れないか少なすぎるため、ベクトルがありません。`,
  word: "単語",

  method: {
    label: "モデル",
    gloss:
      "Word2vecは周辺語を予測し、FastTextは単語の断片も使って予測します。HALは周辺語を数え、GloVeはその回数を近似します。",
    choices: { word2vec: "Word2vec", fasttext: "FastText", glove: "GloVe", hal: "HAL" },
  },
  architecture: {
    label: "タスク",
    gloss:
      "Skip-gramは単語から周辺語を1つずつ予測し、CBOW（continuous bag of words）は周辺語全体から単語を予測します。",
    choices: { "skip-gram": "Skip-gram", cbow: "CBOW" },
  },
  objective: {
    label: "出力",
    gloss: "正解の単語をランダムな数語と見分けるか、木をたどって正解に行き着きます。",
    choices: { "negative-sampling": "負例サンプリング", "hierarchical-softmax": "階層的ソフトマックス" },
  },
  options: {
    dimensions: { label: "次元数", gloss: "ベクトルに並ぶ数値の個数です。空欄なら100です。" },
    window: { label: "ウィンドウ幅", gloss: "前後それぞれ何語までを周辺語とするかを決めます。" },
    negative: { label: "負例の数", gloss: "正解1語につき、ランダムに選ぶ単語の数です。空欄なら5です。" },
    minCount: {
      label: "最小出現回数",
      gloss: "これより少ない単語にはベクトルを作りません。空欄ならテキストに合わせます。",
    },
    epochs: { label: "エポック数", gloss: "テキストを何周読むかを決めます。空欄ならテキストに合わせます。" },
    seed: { label: "シード", gloss: "すべての乱数を決めます。" },
  },
  filtered: { label: "ストップワードを除いて学習", gloss: "「トークン」の画面で残る単語だけから学習します。" },
  save: { word2vec: "word2vec形式で保存", glove: "GloVe形式で保存" },

  pairs: {
    text: "練習用テキスト",
    opening: "文書の最初の数語",
    partial: "すべての重みを表示できるよう、最初の数語だけを使い、3次元にしています。",
    next: (given, predicted, pass) => `次は、${quoted(given)}から「${predicted}」を予測します（${pass}周目）。`,
    over: "学習が終わりました。入力側の重みが単語ベクトルです。",
    roles: { given: "入力", predicted: "正解" },
    input: "入力側の重み",
    output: "出力側の重み",
    weight: "重み",
    inputGloss: "列xはone-hotの入力で、枠付きの行を選び出します。",
    outputGloss: {
      "negative-sampling": "初期値は0です。次は枠付きの行が変わります。",
      "hierarchical-softmax": "全単語の木の分岐ごとに1行あります。次は枠付きの行が変わります。",
    },
    lookup: "1. 行を取り出す",
    lookupGloss: {
      "skip-gram": "xは入力の単語だけが1でほかは0なので、入力側の重みに掛けると、その単語の行になります。",
      cbow: "xは入力の単語のone-hotベクトルの平均なので、入力側の重みに掛けると、それらの行の平均になります。",
    },
    questions: "2. 予測する",
    question: "質問",
    asks: {
      "negative-sampling": (word) => `「${word}」？`,
      "hierarchical-softmax": (fork) => `分岐${fork}で右？`,
    },
    truth: "正解",
    guess: "「はい」の確率",
    yes: "はい",
    no: "いいえ",
    change: "3. 学習する",
    changeGloss: (rate) =>
      `hは誤差に学習率${rate}を掛けた分だけ、「はい」の行に近づき、「いいえ」の行から離れます。入力側の行も同じだけ動きます。`,
    working:
      "hと質問の出力側の行が似ているほど、「はい」の確率は高くなります。その行は、誤差に応じてhの方向に沿って動きます。",
    score: "内積",
    loss: "損失",
    error: "誤差",
    newWeight: (dimension) => `更新後の出力側の重み${dimension}`,
    twice: "同じ単語が2回選ばれました。その行は2回動き、2回目のhの計算には、動いた後の行を使います。",
  },

  train: {
    next: (done, passes) => `次は、続きを読みます。${count(passes)}周のうち${done}周が終わりました。`,
    over: (passes) => `テキストを${count(passes)}周して、学習が終わりました。`,
    hal: "HALに学習はありません。共起行列のうち、ばらつきの大きい列をベクトルにします。行列は「共起」で見られます。",
    vocabulary: (words, least) => `${count(least)}回以上現れる${count(words)}語にベクトルがあります。`,
    curve: "学習中の損失",
    epoch: "エポック",
    loss: "損失",
    networkLoss:
      "損失は、正解の周辺語がモデルにとってどれだけ意外かを表します。1周の中に難しい箇所と易しい箇所があるため、上下します。",
    gloveLoss: "損失は、内積が共起回数の対数からどれだけずれているかを表します。",
    networkWorking: "1つの事例の損失は、正解に与えた確率の −ln です。「ペア」で計算の全体を見られます。",
    gloveWorking: "1セルの損失は、予測と回数の ln との差を2乗して半分にした値です。回数が10未満なら軽く扱います。",
    total: "この区間の損失の合計",
    examples: "この区間の事例数",
    watched: "現時点の類似語",
    watchedGloss: "学習のこの時点で、頻出語の中から選んでいます。",
  },

  counts: {
    name: "共起行列",
    legend: "共起",
    nearness: { label: "重み付け", choices: { count: "回数のまま", ramp: "HAL方式", harmonic: "GloVe方式" } },
    glosses: {
      count: "ウィンドウ内の周辺語を、それぞれ1と数えます。",
      ramp: "近い周辺語ほど大きく数え、前に来る場合（「the …」）と後に来る場合（「… the」）を区別します。",
      harmonic: "周辺語を 1 ÷ 距離 と数えます。GloVeは、内積がこの値の対数に近づくように学習します。",
    },
    size: (words, filled) =>
      `行列全体は${count(words)}行で、0でないセルは${count(filled)}個です。頻出語を表示しています。`,
    nearest: (word) => `「${word}」に似た行`,
    nearestGloss: "行全体のコサイン類似度で比べます。「の」や「the」のような頻出語のせいで、多くの行が似てきます。",
    noRow: "現れないか少なすぎるため、行がありません。",
    cell: (row, column) => `「${row}」の近くに「${column}」が現れる回数と、1回あたりの重みです。`,
    distance: (distance) => `距離${count(distance)}`,
    total: "合計",
  },

  near: {
    title: (word) => `「${word}」の類似語`,
    projection: { label: "マップの種類", choices: { pca: "PCA", tsne: "t-SNE" } },
    map: "単語のマップ",
    mapGloss: "選んだ単語と、その類似語です。灰色は頻出語です。",
    seen: (word) => `「${word}」は、単語自身と断片のベクトルの平均です。テキストにない単語も試してみましょう。`,
    unseen: (word) => `「${word}」は学習していません。学習済みの断片のベクトルを平均しています。`,
    noGrams: (word) => `「${word}」はどの断片も現れないため、ベクトルがありません。`,
    tryFastText: "FastTextで断片からベクトルを作る",
  },
  map: {
    pcaAxes: ["第1主成分", "第2主成分"],
    tsneAxes: ["t-SNE 1", "t-SNE 2"],
    kept: (share) => `この平面は分散の${share}を表します。`,
    tsne: "t-SNEは近い単語どうしを近くに置きますが、距離そのものに意味はありません。",
    point: "矢印の先",
  },
  analogy: {
    fields: { a: "起点", b: "終点", c: "別の起点" },
    title: ([a, b, c]) => `${b} − ${a} + ${c} に近い単語`,
    leftOut: "慣例どおり、入力した3語は除いています。",
    nearer: (word) => `慣例どおり、入力した3語は除いています。除かなければ「${word}」自身が1位です。`,
    map: "矢印で見る類推",
    mapGloss: "2本の矢印は同じものです。答えは、全次元で測って輪に最も近い単語です。",
  },
  documents: {
    text: "テキスト",
    name: "意味の近い文書",
    document: "文書",
    mean: "平均ベクトル",
    tfidf: "TF-IDF",
    reworded: (document) => `文書${document}の言い換えです。おもな単語を、その文書にない類似語に置き換えました。`,
    nothingToSwap: "この文書には、置き換えられる単語がありません。比べるテキストを入力してください。",
    unknown: (words) => `${quoted(words.slice(0, 5), words.length)}はベクトルがないため、平均に含めません。`,
    gloss:
      "テキストとのコサイン類似度です。TF-IDFは、共通の単語がなければ0です。平均ベクトルは類義語を捉えますが、長い文書ではたいてい高くなるので、順位で比べてください。",
  },
  cosine: {
    name: "コサイン類似度",
    about: compared,
    undefined: "一方に既知の単語がないため、向きが決まりません。",
    dimension: (number) => `次元${number}：`,
    others: (number) => `ほかの小さい積${count(number)}個`,
    dot: "内積",
    lengths: ["1つ目の長さ", "2つ目の長さ"],
    lengthSum: "2乗和の平方根",
  },
  file: {
    title: "学習済みベクトル",
    gloss:
      "GloVe・word2vec・fastTextのテキストファイルを開くと、大量の文章で学習したベクトルを使えます。先頭の単語だけを読み込みます。",
    open: "ベクトルを開く",
    most: "読み込む語数",
    close: "文書から学習したものに戻す",
    using: (name, words, dimensions) => `「${name}」を使用中です（${count(words)}語、${count(dimensions)}次元）。`,
    repeated: (lines) => `単語が重複する${count(lines)}行は除きました。`,
    damaged: (words) => `${count(words)}語はUTF-8でないため、文字化けしています。`,
    refused: (name, reason) => `「${name}」は使えません。${reason}。`,
    brokeOff: "読み込みが中断されました。もう一度開いてください",
    faults,
  },
};

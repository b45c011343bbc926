/** The words of each view. */

import { percent } from "../format.ts";
import type { Messages } from "../index.ts";
import { count } from "./grammar.ts";

export const tokens: Messages["tokens"] = {
  title: "トークン",
  key: { shared: "複数の文書にある", single: "1つの文書だけ", dropped: "除外" },
  reasons: {
    "stop-word": "除外：ストップワードです。",
    markup: "除去：HTMLです。",
    address: "除去：アドレスです。",
    stripped: "除去：指定したパターンに一致します。",
    tag: "除外：残す品詞ではありません。",
    short: "除外：短すぎます。",
    "one-character": "除外：scikit-learnでは2文字以上が必要です。",
    "list-marker": "除外：箇条書きの記号です。",
    particle: "除外：助詞または語尾です。",
    unmatched: "除外：パターンに一致しません。",
  },
  filtered: "除外：語彙の条件から外れています。",
  countsAs: (term, documents) =>
    `「${term}」として数えます。${documents > 0 ? `${count(documents)}文書に現れます。` : ""}`,
  hint: "単語を指すと、どう扱われたかがわかります。",
  ngrams: "n-gram",
  showMore: "もっと見る",
  blank: "（空）",
};

export const matrix: Messages["matrix"] = {
  title: "行列",
  show: "表示",
  quantities: { counts: "出現回数", tf: "tf", idf: "idf", tfidf: "TF-IDF" },
  leads: {
    counts: "各文書を、語の出現回数を並べた1行の数値で表します。",
    tf: "単語頻度（tf）は、文書がその語をどれだけ使っているかを表します。",
    idf: "少数の文書にしかない（dfが小さい）語は文書の区別に役立つので、逆文書頻度（idf）が大きくなります。",
    tfidf: "ほかの文書があまり使わない語を使っていると、TF-IDFは大きくなります。",
  },
  name: (quantity) => `${quantity}のヒートマップ（文書 × 語）`,
  sharedOnly: "共通の語のみ",
  sharedOnlyGloss: "1つの文書にしかない語を隠します。数値は変わりません。",
  noneShared: "複数の文書に現れる語はありません。",
  size: (shown, all) => (shown < all ? `${count(all)}語のうち${count(shown)}語を表示しています。` : ""),
  overview: "縮小表示中です。各セルは、その範囲の文書と語の最大値を示します。",
  find: "語を検索",
  notFound: "それを含む語はありません。",
  inDocuments: (documents) => `${count(documents)}文書`,
  order: "語の並び順",
  orders: { automatic: "自動整列", columns: "列の順", commonest: "頻度順" },
  byDocument: (document) => `文書${document + 1}の値の順`,
  sortBy: (term) => `「${term}」で文書を並べ替える`,
  unsort: (term) => `「${term}」での並べ替えをやめる`,
  termCell: (term, row) => `「${term}」の${row}`,
  cell: (term, row) => `${row}の「${term}」`,
};

export const similarity: Messages["similarity"] = {
  title: "類似度",
  measure: "尺度",
  modes: { pairs: "全ペア", related: "類似検索" },
  measures: {
    cosine: "コサイン類似度",
    euclidean: "ユークリッド距離",
    "normalized-euclidean": "正規化距離",
    jaccard: "ジャッカード係数",
  },
  leads: {
    cosine: "コサイン類似度は、2つの文書が同じ単語を同じ割合で使えば1、共通の単語がなければ0です。",
    euclidean: "ユークリッド距離は、文書ベクトルの間の直線距離です。小さいほど似ています。",
    "normalized-euclidean": "先にベクトルの長さを1にそろえると、文書の長さの違いが距離に影響しません。",
    jaccard: "ジャッカード係数は、どちらかの文書にある語のうち、両方にある語の割合です。",
  },
  clustered: "クラスタ順",
  clusteredGloss: "樹形図の葉の順に並べます。k-meansではクラスタごとに並べます。",
  basis: "比べる値",
  bases: { weights: "TF-IDF", counts: "出現回数" },
  name: (quantity) => `文書間の${quantity}のヒートマップ`,
  pair: (a, b) => `文書${a + 1}と文書${b + 1}`,
  sample: (stride) => `縮小表示中です。${count(stride)}文書に1つの割合で示しています。`,
  undefined: "「—」は未定義です。ゼロベクトルの文書には、比べる向きがありません。",
  neighbours: (document) => `文書${document + 1}に近い文書`,
  zero: "ゼロベクトルなので、どの文書との類似度も定義できません。",
  alone: "比べる文書をもう1つ追加してください。",
  nothingShared: "共通の単語なし",
};

export const related: Messages["related"] = {
  lead: "新しいテキストを入力して、2つの尺度で文書の順位を比べてみましょう。",
  query: "新しいテキスト",
  rankBy: (side) => `${side === 0 ? "左" : "右"}の尺度`,
  basis: (side) => `${side === 0 ? "左" : "右"}のベクトル`,
  unknown: "語彙にないため数えない単語：",
  didYouMean: (term) => `もしかして「${term}」？`,
  larger: "大きいほど近い文書です。",
  smaller: "小さいほど近い文書です。",
  empty: "上の欄にテキストを入力してください。",
  noDirection: "新しいテキストはどの語の重みも0なので、比べる向きがありません。",
};

export const editDistance: Messages["editDistance"] = {
  modes: { result: "結果", fill: "1セルずつ", play: "1編集ずつ" },
  nextCell: (from, to) =>
    `次の「${from}」と「${to}」は${from === to ? "同じです" : "異なります"}。コストが最小の道を選びます。`,
  tableFull: "表が埋まりました。最後のセルが編集距離です。",
  nowPlay: "編集を再生する",
  nextEdit: ({ operation, from, to }) =>
    `次は、${operation === "insert" ? `「${to}」を挿入` : operation === "delete" ? `「${from}」を削除` : `「${from}」を「${to}」に置換`}します。`,
  editsDone: (edits) =>
    edits === 0 ? "同じテキストなので、編集は要りません。" : `${count(edits)}回の編集で完了です。`,
  didYouMean: "もしかして？",
  word: "単語",
  didYouMeanGloss: "文書の単語をわざと間違えて入力すると、編集距離で元の単語を探します。",
  known: "その単語は語彙にあります。",
  nothingNear: "十分に近い語はありません。",
  editsAway: (edits) => `距離${count(edits)}`,
  title: "編集距離",
  lead: "編集距離は、一方のテキストをもう一方に変えるのに必要な、挿入・削除・置換の最小回数です。",
  from: "変換前",
  to: "変換後",
  swap: "入れ替え",
  usePicked: (a, b) => `文書${a + 1}と文書${b + 1}を単語単位で比べる`,
  unit: "単位",
  units: { grapheme: "文字", word: "単語", jamo: "ハングルの字母", codepoint: "コードポイント" },
  distance: () => "回の編集",
  alignment: "対応付け",
  operations: { keep: "一致", replace: "置換", delete: "削除", insert: "挿入" },
  name: "編集距離の表",
  legend: "編集回数",
  caption: "各セルは、2つのテキストの先頭からその行・列までの距離です。枠付きのセルは、最小コストの経路の1つです。",
  cell: (row, column) => `先頭${row}個から先頭${column}個へ`,
  noTable: "表を描けるのは、200単位までのテキストです。",
  noAlignment: "対応付けを表示できるのは、5,000単位までのテキストです。",
};

export const clusters: Messages["clusters"] = {
  title: "クラスタ",
  lead: "k-meansは、文書をk個のグループに分けます。各グループの中心（×）は文書の平均で、重心といいます。",
  k: "k",
  kGloss: "クラスタの数です。",
  kSources: { chosen: "", elbow: "エルボーの位置", small: "自由に選べます" },
  automatic: "自動で選ぶ",
  mostK: (most) => `kは${most}までです。数える単語があり、内容の異なる文書が${count(most)}件しかありません。`,
  elbow: "kの選び方",
  elbowName: "エルボー曲線：kごとのクラスタ内平方和",
  elbowMark: "エルボー",
  kAxis: "k",
  inertia: "クラスタ内平方和",
  inertiaGloss: "クラスタ内平方和（inertia）は、各文書から重心までの距離の2乗の合計です。",
  bend: (k) => `曲線は k = ${k} で曲がります。これ以上増やしても効果はわずかです。`,
  noBend: "はっきりしたエルボーはありません。点をクリックしてkを選んでください。",
  oneStart: "各kにつき1回だけ試しています。",
  point: (k, value) => `k = ${k}：${value}`,
  mapName: "文書のマップ（クラスタで色分け）",
  axis: (axis, share) => `第${axis}軸（寄与率${percent(share)}）`,
  kept: (share, space) =>
    `この平面（PCA）は分散の${percent(share)}を表します。クラスタは${space === "map" ? "このマップ上で" : "元のベクトルから"}求めています。`,
  few: "線には共通の単語を添えています。点線の先が、点の本来の位置です。",
  runs: (restart, restarts, agreeing) =>
    restarts === 1
      ? "1回だけ試した結果です。"
      : `${restarts}回の試行で最良だった${restart + 1}回目の結果です。同じクラスタになったのは${agreeing}回です。`,
  modes: (tree) => ({
    map: "マップ",
    read: "読む",
    quality: "評価",
    process: tree ? "樹形図" : "過程",
    vocabulary: "語彙",
  }),
  treeLead: "階層的クラスタリングは、最も近い2つのクラスタを次々に結合します。樹形図を切ると、k個に分かれます。",
  method: "手法",
  methods: {
    "k-means": "k-means",
    ward: "ウォード法",
    average: "群平均法",
    complete: "最長距離法",
    single: "最短距離法",
  },
  standardize: "列を標準化",
  standardizeGloss: "各語の値を標準偏差で割り、まれな語もよく現れる語と同じだけ効くようにします。",
  projection: "マップの種類",
  projections: { pca: "PCA", tsne: "t-SNE" },
  axisTerms: "各軸を特徴づける語",
  axisVariance: (...shares) => `寄与率は${shares.join("と")}です。`,
  axisEnds: [
    ["左", "右"],
    ["下", "上"],
  ],
  space: "対象",
  spaceGloss: "マップでは各文書が2つの数値だけになりますが、見たとおりに分かれます。",
  spaces: { vectors: "元のベクトル", map: "2次元マップ" },
  cluster: (cluster) => `クラスタ${cluster + 1}`,
  centroid: (cluster) => `クラスタ${cluster + 1}の重心`,
  clusterColumn: "クラスタ",
  size: (documents) => `${count(documents)}文書`,
  support: (documents, size) => `${count(size)}文書中${count(documents)}`,
  link: (a, b) => `文書${a + 1}と文書${b + 1}に共通する語`,
  moreMembers: "もっと見る",
  meanWeight: (weight) => `重みの平均 ${weight}`,
  clustering: "クラスタリング",
  seed: "シード",
  seedGloss: "すべての乱数を決めます。同じ値なら、クラス全員が同じ図になります。",
  restarts: "試行回数",
  restartsGloss: "この回数だけ実行して、最良の結果を選びます。",
  starts: "初期値",
  startsGloss: "k-means++は、最初の重心を互いに離して置きます。",
  startNames: { "k-means++": "k-means++", random: "ランダムな文書" },
  maxK: "曲線のkの上限",
};

export const steps: Messages["steps"] = {
  lead: "k-meansは、各点を最も近い重心に割り当て、重心をその点の中心へ動かすことを繰り返します。",
  data: "分ける対象",
  datas: { map: "2次元マップ", vectors: "元のベクトル", practice: "練習用の点" },
  captions: {
    map: "マップ上の位置で分けているので、最も近く見える重心が、実際に最も近い重心です。",
    vectors: "元のベクトルで分けています。マップはその影にすぎず、最も近い重心が近くに見えるとは限りません。",
    practice: "文書とは関係のない、練習用の点です。",
  },
  phases: {
    "choose-starts": () => "次は、初期値を選びます。",
    assign: (round) => `次は、${round}回目の割り当てです。`,
    move: (round) => `次は、${round}回目の重心の移動です。`,
    done: () => "完了です。",
  },
  decision: ({ next, k, changing, labels }) =>
    ({
      "choose-starts": `${count(k)}個の重心を、輪の位置に置きます。`,
      assign:
        labels.length === 0
          ? "各点が、最も近い重心に割り当てられます。"
          : changing === 0
            ? "クラスタが変わる点はありません。"
            : `${count(changing)}個の点のクラスタが変わります。`,
      move: `各重心が、点の平均の位置へ動きます。${changing > 0 ? "空のクラスタは、重心から最も遠い点を引き取ります。" : ""}`,
      done: "クラスタが収束しました。",
    })[next],
  starts: "初期値",
  random: (draw) => `ランダムな初期値（${draw + 1}番目）です。`,
  best: (restart, restarts) => `${restarts}回の試行のうち、結果に採用した${restart + 1}回目です。`,
  dragged: "自分で置いた位置です。",
  dragHint: "重心をドラッグすると、別の位置から始められます。",
  newRandom: "別のランダムな初期値",
  showBest: "最良の試行",
  stepAxis: "ステップ",
  curveName: "ステップごとのクラスタ内平方和",
  localOptimum: (better) =>
    `これは局所最適解です。これ以上は改善しませんが、別の初期値ならクラスタ内平方和は${better}まで下がります。k-meansを何度も試すのは、このためです。`,
};

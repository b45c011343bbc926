/** The rest of the Clusters view: judging, reading, trees, t-SNE and the vocabulary. */

import type { Messages } from "../index.ts";
import { count } from "./grammar.ts";

export const quality: Messages["quality"] = {
  lead: "よいクラスタは、まとまりがあって互いに離れています。ラベルがあれば、それともよく一致します。",
  meanSilhouette: "平均シルエット係数",
  silhouette: "シルエット係数",
  higher: "大きいほどよい",
  lower: "小さいほどよい",
  intra: "クラスタ内",
  intraGloss: "内部の散らばり",
  inter: "クラスタ間",
  interGloss: "互いの隔たり",
  ratio: "内 ÷ 間",
  oneCluster: "クラスタが1つでは比べる相手がありません。kを2以上にしてください。",
  plotName: "シルエット図",
  plotGloss:
    "棒1本が1文書です。1に近ければクラスタによく収まり、0付近なら境界上、負なら別のクラスタのほうが合っています。点線は平均です。文書が多いときは等間隔に間引きます。",
  curveName: "kごとの平均シルエット係数",
  highest: "最大",
  bestK: (k) => `平均シルエット係数は k = ${k} で最大です。`,
  sample: (documents) => `${count(documents)}文書を抽出して求めました。`,
  useLabels: (labels) => `ラベルの数に合わせて k = ${labels} にする`,
  known: "正解ラベルとの比較",
  noLabels:
    "グループを示すラベルがありません。「名前とラベル」で付けるか、ラベル付きの例文を選ぶか、「label」列のある表を開いてください。",
  contingency: "分割表（ラベル × クラスタ）",
  contingencyGloss:
    "各ラベル（行）の文書が、各クラスタ（列）にいくつあるかを示します。完全に一致すれば、どの行と列にも数が1つだけ残ります。",
};

export const reading: Messages["reading"] = {
  lead: "クラスタの単語と代表的な文書を読んで、名前を付けてみましょう。",
  name: "クラスタの名前",
  namePrompt: (cluster) => `クラスタ${cluster + 1}の名前`,
  read: (name) => `${name}を読む`,
  cloud: "ワードクラウド",
  cloudBy: "文字の大きさ",
  cloudWeights: { weight: "重みの平均", count: "出現回数", distinctive: "特徴度" },
  distinctive: "特徴語",
  distinctiveGloss: "重みの平均を、クラスタの内と外で比べます。",
  nothingDistinctive: "ほかのクラスタより重みの大きい語はありません。",
  against: (inside, outside) => `${inside} 対 ${outside}`,
  typical: "代表的な文書",
  typicalGloss: (size) => `${count(size)}文書のうち、重心に近い順です。`,
  profile: "重心のプロファイル",
  profileAxis: "語（列の順）",
  profileGloss: "すべての語について、クラスタでの重みの平均を示します。",
};

export const membership: Messages["membership"] = {
  newText: "新しいテキストを置く",
  newTextGloss: "どのクラスタに入るかを調べます。クラスタは変わりません。",
  lands: (cluster) => `新しいテキストは${cluster}に入ります`,
  why: (document, cluster) => `文書${document + 1}はなぜ${cluster}に？`,
  to: (cluster) => `${cluster}までの距離²`,
  pulls: (next) => `次に近い${next}との差に、それぞれの語が寄与する量：`,
  nearerOther:
    "別の重心のほうが近くにあります。階層的手法は、重心ではなく結合でまとめるためです。所属クラスタへの各語の寄与：",
  rest: (value) => `ほかの語と、この文書にない語の寄与は${value}です。`,
  similar: "そのクラスタの文書（コサイン類似度の順）",
};

export const tree: Messages["tree"] = {
  name: "樹形図（デンドログラム）",
  height: "結合時の距離",
  merge: "結合",
  drag: "線をドラッグすると、切る高さが変わります。",
  truncated: "樹形図の上部だけを描いています。かっこ内は文書数です。",
  linkages: {
    single: "最短距離法：最も近いペアの距離を、クラスタ間の距離とします。",
    complete: "最長距離法：最も遠いペアの距離を、クラスタ間の距離とします。",
    average: "群平均法：全ペアの距離の平均を、クラスタ間の距離とします。",
    ward: "ウォード法：クラスタ内平方和の増加が最も小さいものから結合します。",
  },
};

export const tsne: Messages["tsne"] = {
  name: "文書のt-SNEマップ（クラスタで色分け）",
  gathering: "近い文書どうしが強く引き合い、集まっていきます。",
  settling: "引く力が弱まり、集まりが広がっていきます。",
  done: "完了です。",
  status: (iteration, divergence) => `${count(iteration)}ステップ後のずれ（KLダイバージェンス）は${divergence}です。`,
  caption:
    "t-SNEが保つのは、近い文書どうしの近さだけです。集まりの大きさや間隔に意味はありません。色は、このマップから決めたものではありません。",
};

export const vocabulary: Messages["vocabulary"] = {
  lead: "少数の単語はどこにでも現れ、大半の単語はめったに現れません。どちらもグループ分けにはあまり役立ちません。",
  filters: "絞り込み",
  kept: (kept, all) => `${count(all)}語のうち${count(kept)}語が残ります。`,
  fixed: "「詳細」で使う語を指定しているため、この絞り込みは働きません。",
  removes: (words) => `${count(words)}語を除外：`,
  term: "語",
  count: "総出現回数",
  byWord: "単語の出現回数",
  byWordGloss: "各単語が現れる回数です。絞り込みで除かれる単語は灰色です。",
  alphabetical: "単語（文字コード順）",
  byRank: "順位と頻度",
  byRankGloss: "同じ値を多い順に並べた両対数グラフです。実際の文章では、ほぼ直線になります（ジップの法則）。",
  rank: "順位",
  binned: "単語が多いところでは、いくつかのうちの最大値を1本の棒で示します。",
  recipe: "講義の手順にする",
  recipeGloss: "出現回数を列ごとに標準化し、PCAで2次元にしたマップ上でk-meansを行います。",
};

/** The Topics view. */

import type { TopicCorpus } from "wordglass";
import type { Messages } from "../index.ts";
import { count } from "./grammar.ts";

type Topics = Messages["topics"];

const topic = (index: number): string => `トピック${index + 1}`;
const size = ({ documents, words }: TopicCorpus): string => `${count(documents)}文書・延べ${count(words)}語`;
const ofTerm = (row: number, term: string): string => `文書${row + 1}の「${term}」`;
const ofPair = (row: number, column: string): string => `文書${row + 1}と文書${column}`;

const tables: Topics["tables"] = {
  left: { name: "U：文書 × トピック", legend: "U", cell: (row, column) => `文書${row + 1}のトピック${column}` },
  singular: { name: "Σ：トピックの強さ", legend: "Σ", cell: (row, column) => `${row + 1}行${column}列` },
  right: { name: "Vᵀ：トピック × 語", legend: "Vᵀ", cell: (row, term) => `${topic(row)}の「${term}」` },
  original: { name: "元の重み", legend: "重み", cell: ofTerm },
  rebuilt: { name: "復元：U × Σ × Vᵀ", legend: "重み", cell: ofTerm },
  plain: { name: "語の空間でのコサイン類似度", legend: "コサイン", cell: ofPair },
  latent: { name: "トピック空間でのコサイン類似度", legend: "コサイン", cell: ofPair },
};

const workings: Topics["workings"] = {
  singular: {
    formula: "√(∑ 座標²)、全文書について",
    parts: [],
    gloss: "各トピックは、それまでのトピックと直交する向きのうち、この値が最大になるものです。",
  },
  coordinate: {
    formula: "∑ 重み × V、文書の各語について",
    parts: [],
    gloss: "新しいテキストも同じ式で射影します。トピックは変わりません。",
  },
  left: { formula: "座標 ÷ σ", parts: ["文書の座標", "特異値σ"], gloss: "σで割ると、Uのどの列も長さが1になります。" },
  loading: {
    formula: "(∑ 重み × U) ÷ σ、全文書について",
    parts: ["特異値σ"],
    gloss: "UはVから、VはUから求まります。両者が合うまで、交互に計算して分解します。",
  },
  rebuilt: {
    formula: "∑ U × σ × V、残したトピックについて",
    parts: ["元の重み"],
    gloss: "文書にない語にも、一緒に現れる語を通じて重みが付くことがあります。",
  },
  kept: {
    formula: "(∑ σ²) ÷ (∑ 重み²)",
    parts: ["すべての重みの2乗和"],
    gloss: "平均を引いていないので、PCAの寄与率とは異なります。",
  },
  length: { formula: "√(∑ 座標²)、残したトピックについて", parts: [], gloss: "残すトピックが増えるほど長くなります。" },
  cosine: {
    formula: "(∑ 座標 × 座標) ÷ (長さ × 長さ)",
    parts: ["1つ目の長さ", "2つ目の長さ"],
    gloss: "トピックをすべて残すと、コーパスの文書どうしの値は、元のコサイン類似度に戻ります。",
    undefined: "一方は残したトピックの成分を持たないため、向きが決まりません。",
  },
  share: {
    formula: "(n + α) ÷ (単語数 + K × α)",
    parts: ["n：文書内でこのトピックの単語数", "文書の単語数", "α", "K：トピック数"],
    gloss: "どのトピックにもαを足すので、比率は0になりません。",
  },
  probability: {
    formula: "(n + η) ÷ (大きさ + V × η)",
    parts: ["n：トピック内のこの語の回数", "トピックの大きさ（単語数）", "η", "V：語彙数"],
    gloss: "どの語にもηを足すので、確率は0になりません。",
  },
  relevance: {
    formula: "λ × ln(p) + (1 − λ) × ln(p ÷ 全体での割合)",
    parts: ["p：トピック内での確率", "全単語に占める割合", "λ"],
    gloss: "λが小さいほど、ほかのトピックではまれな語が上位に来ます。",
  },
  stay: {
    formula: "今のトピックの引力 ÷ ∑ 引力",
    parts: ["今のトピックの引力"],
    gloss: "トピックはくじで決めます。各トピックの当たる確率は、合計に占める割合です。",
  },
  pull: {
    formula: "(d + α) × (n + η) ÷ (大きさ + V × η)、この単語自身は除く",
    parts: [
      "d：文書内でこのトピックの単語数",
      "n：トピック内のこの語の回数",
      "トピックの大きさ（単語数）",
      "そのうち、この単語自身の分",
      "α",
      "η",
      "V：語彙数",
    ],
    gloss: "その文書にすでに多く、この語もすでに多く含むトピックほど、強く引き寄せます。",
  },
  "in-document": {
    formula: "∑ 回数、文書の各語について",
    parts: [],
    gloss: "いま、このトピックの色が付いている単語です。",
  },
  "of-term": {
    formula: "∑ 回数、全文書について",
    parts: [],
    gloss: "同じ語でも、別の場所では別のトピックになることがあります。",
  },
  size: { formula: "∑ 回数、すべての語について", parts: [], gloss: "どの単語も、ちょうど1つのトピックに属します。" },
  coherence: {
    formula: "(∑ ln(両方を含む文書数 ÷ 1語目を含む文書数)) ÷ ペア数",
    parts: ["確率の上位10語から作るペアの数"],
    gloss:
      "UMassコヒーレンスは、語が必ず共起するとき0になります。gensimと同じく、共起しないペアは文書の1兆分の1で共起するとみなします。",
    undefined: "トピックの語が2つ未満なので、評価するペアがありません。",
  },
  likelihood: {
    formula: "(ln p(トピック) + ln p(単語 | トピック)) ÷ 単語数",
    parts: [
      "ln p(トピック)：各文書のトピックが少ないほど大きい",
      "ln p(単語 | トピック)：各トピックの語が少ないほど大きい",
      "単語数",
    ],
    gloss: "どちらも回数だけから求まります。単語を順にたどり、それより前の単語から決まる比率を掛けていきます。",
  },
};

export const topics: Topics = {
  title: "トピック",
  methods: { lsa: "LSA", lda: "LDA" },
  leads: {
    factors: "潜在意味解析（LSA）は、重みを3つの行列 U × Σ × Vᵀ に分解します。",
    rebuilt: "3つを掛けると重みを復元できます。残すトピックが多いほど、元に近づきます。",
    terms: "LSAのトピックは、すべての語に正または負の重みを付けます。",
    similarity: "トピックの空間では、共通の単語がない文書どうしも似ることがあります。",
    fold: "トピックを求め直さずに、新しいテキストをトピックの空間へ射影します（フォールドイン）。",
    lda: "潜在的ディリクレ配分法（LDA）は、各単語にトピックを割り当て、落ち着くまで選び直します。",
  },
  topic,
  heading: topic,
  topicColumn: "トピック",
  termColumn: "語",
  documentColumn: "文書",
  topicTerms: "各トピックの語",
  total: "合計",
  tooSmallForLsa: (corpus) =>
    `${size(corpus)}なら計算は追いやすいものの、トピックにはあまり意味がありません。何度も共起する語が必要です。`,
  tooSmallForLda: (corpus) => `${size(corpus)}では、トピックはほぼ偶然で決まります。シードを変えると結果も変わります。`,

  part: "LSAの表示内容",
  parts: { factors: "分解", rebuilt: "復元", terms: "語", similarity: "類似度", fold: "射影" },
  components: "求めるトピック数",
  componentsGloss: "ランクのスライダーの上限です。行列のランクは超えません。",
  nextTopic: (rank, share, next) =>
    `ランク${rank}で行列の${share}を復元できます。次は、特異値${next}のトピック${rank + 1}を加えます。`,
  allKept: (rank, share) => `求めたトピックをすべて使い、ランク${rank}で行列の${share}を復元できます。`,
  noneKept: "トピックはまだありません。「進む」で1つ目を加えます。",
  tables,
  excerpt: (rows, columns, { documents, terms }) =>
    `トピックは${count(documents)}文書・${count(terms)}語の全体から求めています。図は、上位のトピックで重みの大きい${count(rows)}文書・${count(columns)}語です。`,
  excerptOfPairs: (rows, { documents }) =>
    `${count(documents)}文書のうち、上位のトピックで重みの大きい${count(rows)}文書です。`,
  singularValues: "特異値",
  singularValue: "特異値",
  singularGloss: "各トピックの強さです。灰色のものは使いません。",
  keptShare: "行列を復元できる割合",
  loading: "負荷量",
  loadingsGloss:
    "青い語はトピックに正に、オレンジの語は負に働きます。最初のトピックはほぼ平均的な文書を、以降のトピックは対比を表します。",
  nearestTo: (document) => `文書${document + 1}に近い文書`,
  nearestToNew: "新しいテキストに近い文書",
  latentColumn: "潜在コサイン",
  plainColumn: "元のコサイン",
  nothingShared: "共通の語なし",
  noNeighbours: "どちらのコサイン類似度でも、似た文書はありません。",
  newText: "新しいテキスト",
  newTextGloss: "文書と同じ方法で重みを付けます。文書やトピックは変わりません。",
  coordinates: "テキストの座標",
  coordinate: "座標",
  map: "2つのトピックで見た、文書と新しいテキスト",
  mapGloss: "最も強い2つのトピックが軸です。コサイン類似度は、距離ではなく向きで決まります。",
  mapSample: (shown) => `最も強い2つのトピックを軸に、等間隔に抽出した${count(shown)}文書を示します。`,

  count: "トピック数",
  countGloss: "探すトピックの数です。空欄ならコーパスに合わせます。",
  seed: "シード",
  seedGloss: "すべての乱数を決めます。シードが同じなら、トピックもその番号も同じになります。",
  sweeps: "反復回数",
  sweepsGloss: "各単語のトピックを選び直す回数です。",
  alpha: "α（アルファ）",
  alphaGloss: "小さいほど、1つの文書のトピックが少なくなります。",
  eta: "η（イータ）",
  etaGloss: "小さいほど、1つのトピックの語が少なくなります。",
  firstSweep: (words) =>
    `最初のトピックはランダムです。次は、同じ文書と同じ語のトピックを手がかりに、${count(words)}語のトピックを選び直します。`,
  nextSweep: (sweep, moved, words) =>
    `${count(sweep)}回目の反復で、${count(words)}語のうち${count(moved)}語が移りました。次も、全単語のトピックを選び直します。`,
  swept: (sweep, moved, words) =>
    `最後の${count(sweep)}回目で、${count(words)}語のうち${count(moved)}語が移りました。最初に戻って再生すると、落ち着く様子が見られます。`,
  documents: (first, last, all) =>
    `文書${count(first)}${first === last ? "" : `〜${count(last)}`}（全${count(all)}件）`,
  earlier: "前の文書",
  later: "次の文書",
  wordIn: (word, index) => `${word}、${topic(index)}`,
  wordsGloss:
    "下線は、トピックが変わったばかりの単語です。単語をクリックすると確率がわかります。帯は文書のトピック比率です。",
  bagGloss: "帯は文書のトピック比率です。Bag of Wordsには、色を付ける文章がありません。",
  mixtureOf: (document) => `文書${document + 1}のトピック比率`,
  share: "比率",
  relevance: "関連度λ",
  relevanceGloss: "1なら確率の高い語が、0ならそのトピックに特有の語が上位に来ます。",
  barsGloss: {
    probability:
      "数値は確率です。λを下げると特有の語が上位に来ます。色の棒はトピック内、灰色はコーパス全体の出現回数です。",
    relevance:
      "数値は関連度です。λを下げると特有の語が上位に来ます。色の棒はトピック内、灰色はコーパス全体の出現回数です。",
  },
  probability: "確率",
  size: "単語数",
  coherence: "コヒーレンス",
  likelihood: "1語あたりの対数尤度",
  likelihoodAxis: "対数尤度",
  likelihoodCurve: "反復ごとの対数尤度",
  likelihoodGloss: "横ばいになれば、トピックは落ち着いています。",
  sweepAxis: "反復",
  afterSweep: (sweep) => (sweep === 0 ? "開始時" : `${count(sweep)}回の反復後`),

  names: (name) => ({
    singular: (of) => `${topic(of.topic)}の特異値です。`,
    coordinate: (of) => `${name(of.document)}の、${topic(of.topic)}での座標です。`,
    left: (of) => `${name(of.document)}と${topic(of.topic)}に対応する、Uの要素です。`,
    loading: (of) => `${topic(of.topic)}での「${of.term}」の負荷量（Vの要素）です。`,
    rebuilt: (of) => `残したトピックから復元した、${name(of.document)}での「${of.term}」の重みです。`,
    kept: () => "残したトピックで行列を復元できる割合です。",
    length: (of) => `残したトピックの空間での、${name(of.document)}の長さです。`,
    cosine: (of) => `残したトピックの空間での、${name(of.a)}と${name(of.b)}のコサイン類似度です。`,
    share: (of) => `${name(of.document)}に占める${topic(of.topic)}の比率です。`,
    probability: (of) => `${topic(of.topic)}での「${of.term}」の確率です。`,
    relevance: (of) => `${topic(of.topic)}に対する「${of.term}」の関連度です。`,
    stay: (of) => `いま選び直したとき、${name(of.document)}のこの「${of.term}」が同じトピックにとどまる確率です。`,
    pull: (of) => `${topic(of.topic)}が、${name(of.document)}のこの「${of.term}」を引き寄せる力です。`,
    "in-document": (of) => `${name(of.document)}のうち、${topic(of.topic)}に属する単語の数です。`,
    "of-term": (of) => `「${of.term}」が${topic(of.topic)}に割り当てられた回数です。`,
    size: (of) => `${topic(of.topic)}に属する単語の数です。`,
    coherence: (of) => `${topic(of.topic)}のコヒーレンスです。確率の高い語どうしが共起するかを表します。`,
    likelihood: () => "全単語と現在のトピックの同時確率の対数を、1語あたりにした値です。",
  }),
  workings,
};

/** Errors and notices. */

import type { EmptiedBy, Limit, LineFault, Unreadable } from "wordglass";
import type { Messages } from "../index.ts";
import { type ByKind, wordKind } from "../types.ts";
import { count, numbered, quoted } from "./grammar.ts";

const emptiedBy: Record<EmptiedBy, string> = {
  tokenizer: "トークナイザーが単語を見つけられませんでした",
  cleaning: "整形ですべて取り除かれました",
  tags: "残す品詞に当てはまる単語がありません",
  "min-length": "どの単語も短すぎます",
  "list-markers": "箇条書きの記号しかありません",
  "two-character-rule": "scikit-learnは2文字以上の単語しか残しません",
  particles: "助詞と語尾しかありません",
  "stop-list": "残りの単語がすべてストップワードでした",
  ngrams: "その長さのn-gramを作るには単語が足りません",
  "max-df": "どの語も、現れる文書の数が上限を超えています",
  "min-df": "どの語も、現れる文書の数が下限に届きません",
  "max-count": "どの語も、出現回数が上限を超えています",
  "min-count": "どの語も、出現回数が下限に届きません",
  vocabulary: "どの単語も語彙にありません",
};

const megabytes = (bytes: number): string => `${bytes >> 20} MB`;

const limits: Record<Limit, (most: number) => string> = {
  "corpus-bytes": (most) => `コーパスのテキストは${megabytes(most)}までです。一部だけを開いてください。`,
  documents: (most) => `コーパスは${count(most)}文書までです。一部を抜き出して開いてください。`,
  columns: (most) => `表は${count(most)}列までです。本文・ラベル・名前の列だけを残してください。`,
  "table-cells": (most) => `表は${count(most)}セルまでです。本文・ラベル・名前の列だけを残してください。`,
  "script-bytes": (most) =>
    `スクリプトに入る文書は${megabytes(most)}までです。CSVに保存し、そのファイルを開いてください。`,
  entries: (most) => `行列の要素が${count(most)}個を超えます。n-gramを短くするか、文書を減らしてください。`,
  terms: (most) => `語の数が${count(most)}を超えます。n-gramを短くするか、文書を減らしてください。`,
  "term-bytes": (most) => `語の合計サイズが${megabytes(most)}を超えます。n-gramを短くしてください。`,
  "subword-bytes": (most) =>
    `サブワードの学習に使える単語は、重複を除いて${megabytes(most)}までです。文書の一部を開いてください。`,
  "dense-cells": (most) =>
    `一度に扱う数値が${count(most)}個を超えます。kを小さくするか、「詳細」で語を減らしてください。`,
  "tokenize-bytes": (most) => `トークンを一度に表示できるテキストは${megabytes(most)}までです。`,
  "pairwise-documents": (most) =>
    `樹形図とt-SNEは全ペアを比べるため、${count(most)}文書までです。k-meansとPCAのマップを使うか、一部だけを開いてください。`,
  "edit-units": (most) =>
    `テキストの長さは、それぞれ${count(most)}単位までです。単語単位で比べるか、短くしてください。`,
  "alignment-units": (most) => `対応付けを表示できるのは、それぞれ${count(most)}単位までです。`,
};

const unreadable: Record<Unreadable, string> = {
  pdf: "PDFです。テキストをコピーして、ここに貼り付けてください。",
  word: "Wordなどの文書ファイルです。テキスト形式（.txt）で保存するか、本文をコピーしてここに貼り付けてください。",
  image: "画像です。文字認識（OCR）でテキストにして、ここに貼り付けてください。",
  spreadsheet: "未対応の表計算ファイルか、パスワード付きです。.xlsxか.csvで保存してください。",
  archive: "圧縮ファイルです。展開して、中のファイルを開いてください。",
  binary:
    "テキストでないか、文字コードが特殊です。文字コードを選ぶか、UTF-8のテキスト、.csv、.xlsxのいずれかで保存してください。",
};

const faults: ByKind<LineFault> = {
  "not-numbers": ({ numbers }) => (numbers === 1 ? "整数が1つ必要です" : "文書・単語・回数の3つの整数が必要です"),
  truncated: ({ expected, found }) => `${count(expected)}件あるはずのデータが、${count(found)}件で終わっています`,
  "too-many-entries": ({ expected }) => `データは${count(expected)}件のはずですが、それを超えています`,
  "document-id": ({ id, most }) => `文書番号は1〜${most}で、${id}はありません`,
  "word-id": ({ id, most }) => `単語番号は1〜${most}で、${id}はありません`,
  "vocabulary-length": ({ expected, found }) =>
    `語彙は${count(found)}語ですが、出現回数は${count(expected)}語分あります`,
  "repeated-word": ({ word }) => `「${word}」が語彙に2回あります`,
};

export const problems: Messages["problems"] = {
  crashed: () =>
    "計算が途中で止まりました。メモリ不足かもしれません。テキストは無事です。何か変更すると、計算し直します。",
  "unknown-option": ({ option }) => `「${option}」という設定はありません。`,
  invalid: ({ input }) =>
    input === "vocabulary"
      ? "「使う語を指定」に同じ語が2回あります。片方を消してください。"
      : `設定「${input}」に、使えない値があります。`,
  "out-of-range": ({ input, least, most }) => `${input}には${count(least)}〜${count(most)}の整数を指定してください。`,
  "bad-pattern": ({ pattern }) =>
    `正規表現 ${pattern} を解釈できません。括弧はすべて閉じ、記号そのものを探すときは前に \\ を付けてください。先読み・後読みと後方参照は使えません。`,
  "needs-dictionary": () => "必要な辞書が、まだ読み込まれていません。",
  "bad-dictionary": () => "取得した辞書が壊れていました。",
  "no-documents": () => "文書がまだありません。1行に1文ずつ入力するか貼り付けてください。例文も選べます。",
  "no-terms": ({ step }) => `数える単語が残っていません。${emptiedBy[step]}。`,
  "no-weights": () =>
    "重みがすべて0なので、文書を区別できません。この計算式では、これほど多くの文書に現れる語の重みは0になります。",
  "too-few-distinct": ({ k, distinct }) => `内容の異なる文書が${count(distinct)}件では、${k}個のクラスタは作れません。`,
  "too-large": ({ limit, most }) => limits[limit](most),
  "not-a-number": () => "0.139のように、数値を1つ入力してください。",
  "no-such-number": () => "その数値はもうありません。別の数値をクリックしてください。",
  drawing: () => "このブラウザではグラフを描けませんでした。",
  "unsupported-file": ({ file, kind }) => `「${file}」は${unreadable[kind]}`,
  "empty-file": ({ file }) => `「${file}」には文書がありません。`,
  "damaged-workbook": ({ file }) => `「${file}」は壊れているか不完全です。表計算ソフトで開いて、保存し直してください。`,
  "no-such-sheet": ({ file, sheet }) => `「${file}」に「${sheet}」というシートはありません。`,
  "no-such-column": ({ file, column }) => `「${file}」に「${column}」という列はありません。`,
  "too-many-cells": ({ file, line }) =>
    `「${file}」の${count(line)}行目は、セルが列の数より多くなっています。別の区切り文字を選ぶか、区切り文字を含むテキストを引用符で囲んでください。`,
  "damaged-file": ({ file, line }) => `「${file}」は壊れているか不完全で、${count(line)}行目までしか展開できません。`,
  "bad-line": ({ file, line, fault }) => `「${file}」の${count(line)}行目：${wordKind(faults, fault)}。`,
  "needs-vocabulary": ({ file }) =>
    `「${file}」には出現回数しかありません。対応するvocabファイルと2つだけを、一緒に開くかドロップしてください。`,
  "needs-text": () =>
    "この機能には文章が必要です。Bag of Wordsには出現回数しかなく、語順が失われています。「行列」「類似度」「クラスタ」は使えます。",
  "no-known-words": () => "新しいテキストには重みのある単語がないため、位置を決められません。",
  "not-fetched": () => "必要なデータを取得できませんでした。接続を確かめて、もう一度お試しください。",
  "lost-file": ({ file }) =>
    `「${file}」をディスクから読めませんでした。使用中のアプリを閉じて、もう一度開いてください。`,
  "bad-json": ({ file, line }) =>
    `「${file}」の${line}行目は、正しいJSONではありません。引用符・カンマ・かっこの過不足を確かめてください。`,
  "no-text-field": ({ file, line, field, fields }) =>
    `「${file}」の${line}行目に「${field}」フィールドがありません。${fields.length > 0 ? `あるのは${quoted(fields)}です。` : ""}`,
};

export const notices: Messages["notices"] = {
  "unreadable-bytes": ({ file, encoding }) =>
    `「${file}」の一部は${encoding}として読めず、�と表示されます。別の文字コードを選ぶか、UTF-8で保存し直してください。`,
  "title-rows": ({ file, count: rows, text }) =>
    `「${file}」の見出し行より上の${count(rows)}行（先頭は「${text}」）は読み込みません。`,
  "guessed-header": ({ file, text }) => `「${text}」は「${file}」の見出し行とみなし、文書には含めません。`,
  "unused-columns": ({ file, count: total, columns }) =>
    `「${file}」の列${quoted(columns, total, "列")}にもテキストがありますが、読み込んでいません。`,
  "other-sheets": ({ file, sheet, count: total, sheets }) =>
    `「${file}」はシート「${sheet}」だけを読み込みました。${quoted(sheets, total, "シート")}は読み込んでいません。`,
  "skipped-files": ({ count: total, files }) =>
    `${quoted(files, total, "ファイル")}はテキストとして読めないため、除きました。`,
  "stray-word": ({ file, line, word }) =>
    `「${file}」の${count(line)}行目には対応する出現回数がないため、「${word}」は除きました。`,
  "unspaced-text": () =>
    "このテキストには単語の間に空白がありません。日本語は文字種の変わり目で、ほかの文字は1文字ずつ区切るため、実際の単語とはずれがあります。",
  "unspaced-text-uncut": () =>
    "このトークナイザーは、空白のない文を単語に分けられません。分かち書きしていないと文や節がまるごと1語になり、共通の語がほぼなくなります。",
  provisional: () => "辞書なしで求めた、暫定の結果です。",
  "short-words-dropped": ({ count: total, words }) =>
    `scikit-learnは1文字の単語を無視します。ここでは${quoted(words)}など${count(total)}個が除かれました。`,
  "marks-cut-words": () =>
    "このテキストには結合文字（アクセントや母音記号）があり、scikit-learnのパターンではそこで単語が切れてしまいます。",
  "empty-documents": (notice) => `${numbered(notice)}には単語が残っていません。${emptiedBy[notice.step]}。`,
  "unused-vocabulary": ({ count: total, words }) =>
    `指定した語彙のうち${quoted(words, total)}は、どの文書にもありません。`,
  "unknown-words": ({ count: total, words }) => `${quoted(words, total)}は語彙にないため、数えられません。`,
  "zero-weights": (notice) =>
    `${numbered(notice)}は重みがすべて0です。この計算式では、これほど多くの文書に現れる語の重みは0になります。`,
  "negative-idf": ({ count: total, words }) =>
    `${quoted(words, total)}のidfは負です。この計算式では、すべての文書に現れる語のidfが負になります。`,
  "zero-vectors": (notice) => `${numbered(notice)}はゼロベクトルで向きがないため、コサイン類似度を定義できません。`,
  "zero-vectors-clustered": (notice) => `${numbered(notice)}には重みがありませんが、クラスタリングに含めました。`,
  "not-converged": ({ iterations }) =>
    `k-meansは${count(iterations)}回繰り返しても収束しなかったため、そこで止めました。`,
  "empty-clusters": ({ count: total }) => `${count(total)}個のクラスタには、文書が入りませんでした。`,
  "left-out": (notice) => `${numbered(notice)}には重みがないため、クラスタにもマップにも含めません。`,
  "nothing-shared": () => "文書に共通の単語がないため、どれが似ているとも言えず、グループ分けに根拠がありません。",
  isolated: (notice) => `${numbered(notice)}はほかの文書と共通の単語がないため、所属クラスタは当てになりません。`,
  sampled: ({ sample, total }) =>
    `シルエット係数は、${count(total)}文書からシードに従って抽出した${count(sample)}文書で求めています。`,
  "seeds-disagree": ({ differing, tried }) =>
    `ほかのシード${tried}個のうち${differing}個で、違うクラスタになりました。この分け方は、同程度によい分け方の1つにすぎません。`,
};

export const remedies: Messages["remedies"] = {
  keepStopWords: "ストップワードを残す",
  unicodeWords: "Unicodeの規則で分ける",
  singleWords: "1語ずつ数える",
  allTerms: "すべての語を残す",
  smoothIdf: "平滑化したidfを使う",
  keepParticles: "助詞を残す",
  stem: "ステミングを試す",
  allTags: "すべての品詞を残す",
  keepShortWords: "短い単語を残す",
  morphemes: "形態素解析を使う",
  nextSeed: "別のシードを試す",
  example: "例文を見る",
};

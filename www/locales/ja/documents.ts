/** The documents pane. */

import type { Messages } from "../index.ts";
import { count } from "./grammar.ts";

/** By their WHATWG names. */
const encodings: Record<string, string> = {
  "UTF-8": "UTF-8",
  "UTF-16LE": "UTF-16",
  "UTF-16BE": "UTF-16（ビッグエンディアン）",
  "EUC-KR": "韓国語（CP949）",
  Shift_JIS: "日本語（Shift_JIS・CP932）",
  "EUC-JP": "日本語（EUC-JP）",
  "windows-1252": "欧文（Windows-1252）",
  macintosh: "欧文（Mac Roman）",
};

export const documents: Messages["documents"] = {
  title: "文書",
  placeholder: "1行に1文ずつ、入力するか貼り付けてください。",
  placeholderAfterFile: "ここに入力すると、ファイルの文書に追加されます。",
  examples: "例文",
  open: "開く",
  openFile: "ファイルを開く",
  close: (file) => `${file}を閉じる`,
  folder: "フォルダ",
  openFolder: "フォルダを開く",
  preview: {
    title: "プレビュー",
    apply: "適用",
    cancel: "キャンセル",
    file: "ファイル",
    spread: (files) => `同じ種類のファイル${count(files)}個すべてに適用する`,
    whole: "ファイル全体を1つの文書にする",
    guess: "自動判定",
    rows: "先頭の行",
    unread: "読み込まない",
    documents: (documents) => `${count(documents)}文書`,
    sheet: "シート",
    encoding: "文字コード",
    separator: "区切り文字",
    header: "見出し行",
    textColumn: "本文",
    labelColumn: "ラベル",
    nameColumn: "名前",
    none: "なし",
    column: (index) => `${index + 1}列目`,
    row: (line) => `${line}行目`,
    separators: { ",": "カンマ", ";": "セミコロン", "\t": "タブ", "|": "縦線", none: "なし" },
    encodings,
    guesses: ({ headings, textColumn, labelColumn, nameColumn, encoding, sheet }) => {
      const roles = Object.entries({ 本文: textColumn, ラベル: labelColumn, 名前: nameColumn }).flatMap(
        ([role, column]) => (column === null ? [] : `${role}：${headings[column] || `${column + 1}列目`}`),
      );
      return [...roles, sheet ?? encodings[encoding ?? ""] ?? encoding, "変更"].join(" · ");
    },
  },
  labels: {
    title: "名前とラベル",
    gloss: "名前は文書の横に表示されます。ラベルは正解のグループで、「クラスタ › 評価」でクラスタと比べられます。",
    of: {
      name: (document) => `文書${document + 1}の名前`,
      label: (document) => `文書${document + 1}のラベル`,
    },
    labelled: (labelled, all) => `${count(all)}文書中${count(labelled)}文書にラベルあり`,
    previous: "前の文書",
    next: "次の文書",
    done: "完了",
  },
  files: (names) => (names.length > 2 ? `${names[0]}ほか${count(names.length - 1)}ファイル` : names.join("、")),
  fromFiles: "ファイルの内容",
  pasted: "貼り付けたテキスト",
  pastedCells: "貼り付けたセル",
  drop: "テキスト・CSV・JSON・Excelのファイル、フォルダ、またはdocwordとvocabの組をドロップ",
  undo: "前のテキストに戻す",
  dismiss: "閉じる",
  unfold: "文書の欄を広げる",
  split: "単位",
  splits: { lines: "行", paragraphs: "段落", sentences: "文" },
  one: (document) => `文書${document + 1}`,
  column: "文書",
  status: (documents, terms) => `${documents}文書、${terms}語`,
  bag: "Bag of Words形式のデータです。出現回数をそのまま使い、各文書は頻出語で表示します。",
  privacy: "テキストはブラウザの外に出ません。",
};

/** The documents pane. */
import type { Messages } from "../index.ts";
import { count, some } from "./grammar.ts";

/** By their WHATWG names. */
const encodings: Record<string, string> = {
  "UTF-8": "UTF-8",
  "UTF-16LE": "UTF-16",
  "UTF-16BE": "UTF-16, 빅 엔디언",
  "EUC-KR": "한국어(CP949)",
  Shift_JIS: "일본어(CP932)",
  "EUC-JP": "일본어(EUC-JP)",
  "windows-1252": "서유럽어(Windows-1252)",
  macintosh: "서유럽어(Mac Roman)",
};

export const documents: Messages["documents"] = {
  title: "문서",
  placeholder: "한 줄에 한 문장씩 입력하거나 붙여 넣으세요.",
  placeholderAfterFile: "여기에 입력하면 파일의 문서 뒤에 추가됩니다.",
  examples: "예제",
  open: "열기",
  openFile: "파일 열기",
  close: (file) => `${file} 닫기`,
  folder: "폴더",
  openFolder: "폴더 열기",
  preview: {
    title: "미리 보기",
    apply: "적용",
    cancel: "취소",
    file: "파일",
    spread: (files) => `같은 종류의 ${some(files, "파일")}에 모두 적용`,
    whole: "파일 전체를 문서 하나로",
    guess: "자동",
    rows: "처음 몇 행",
    unread: "읽지 않음",
    documents: (documents) => some(documents, "문서"),
    sheet: "시트",
    encoding: "인코딩",
    separator: "구분자",
    header: "머리글",
    textColumn: "텍스트",
    labelColumn: "레이블",
    nameColumn: "이름",
    none: "없음",
    column: (index) => `${index + 1}열`,
    row: (line) => `${line}행`,
    separators: { ",": "쉼표", ";": "세미콜론", "\t": "탭", "|": "세로줄", none: "없음" },
    encodings,
    guesses: ({ headings, textColumn, labelColumn, nameColumn, encoding, sheet }) => {
      const roles = Object.entries({ 텍스트: textColumn, 레이블: labelColumn, 이름: nameColumn }).flatMap(
        ([role, column]) => (column === null ? [] : `${role}: ${headings[column] || `${column + 1}열`}`),
      );
      return [...roles, sheet ?? encodings[encoding ?? ""] ?? encoding, "변경"].join(" · ");
    },
  },
  labels: {
    title: "이름과 레이블",
    gloss: "이름은 문서 옆에 표시됩니다. 레이블은 미리 알고 있는 분류로, 군집 › 평가에서 군집과 비교합니다.",
    of: {
      name: (document) => `문서 ${document + 1}의 이름`,
      label: (document) => `문서 ${document + 1}의 레이블`,
    },
    labelled: (labelled, all) => `${some(all, "문서")} 중 ${count(labelled)}개에 레이블 있음`,
    previous: "이전 문서",
    next: "다음 문서",
    done: "완료",
  },
  files: (names) => (names.length > 2 ? `${names[0]} 외 ${some(names.length - 1, "파일")}` : names.join(", ")),
  fromFiles: "파일 내용",
  pasted: "붙여 넣은 텍스트",
  pastedCells: "붙여 넣은 셀",
  drop: "텍스트, CSV, JSON, Excel 파일이나 폴더, 또는 docword와 vocab 파일을 여기에 놓으세요",
  undo: "이전 텍스트 되살리기",
  dismiss: "닫기",
  unfold: "문서 창 펼치기",
  split: "문서 단위",
  splits: { lines: "줄", paragraphs: "문단", sentences: "문장" },
  one: (document) => `문서 ${document + 1}`,
  column: "문서",
  status: (documents, terms) => `${documents}개 문서, ${terms}개 용어`,
  bag: "단어 가방(BoW) 자료입니다. 횟수를 그대로 쓰며, 각 문서는 자주 나온 단어로 표시합니다.",
  privacy: "텍스트는 이 브라우저에만 남습니다.",
};

/** Errors and notices. */

import type { EmptiedBy, Limit, LineFault, Unreadable } from "wordglass";
import type { Messages } from "../index.ts";
import { type ByKind, wordKind } from "../types.ts";
import { asTopic, count, numbered, quoted, some } from "./grammar.ts";

const emptiedBy: Record<EmptiedBy, string> = {
  tokenizer: "토크나이저가 단어를 찾지 못했습니다",
  cleaning: "정제하면서 모두 제거되었습니다",
  tags: "남기기로 한 품사의 단어가 없습니다",
  "min-length": "모두 너무 짧습니다",
  "list-markers": "글머리 기호만 있었습니다",
  "two-character-rule": "scikit-learn은 두 글자 이상인 단어만 남깁니다",
  particles: "조사와 어미만 있었습니다",
  "stop-list": "남은 단어가 모두 불용어였습니다",
  ngrams: "그 길이의 n-그램을 만들기에는 단어가 모자랍니다",
  "max-df": "어휘 집합의 기준보다 많은 문서에 나옵니다",
  "min-df": "어휘 집합의 기준보다 적은 문서에 나옵니다",
  "max-count": "어휘 집합의 기준보다 자주 나옵니다",
  "min-count": "어휘 집합의 기준보다 드물게 나옵니다",
  vocabulary: "어휘 집합에 있는 단어가 없습니다",
};

const megabytes = (bytes: number): string => `${bytes >> 20} MB`;

const limits: Record<Limit, (most: number) => string> = {
  "corpus-bytes": (most) => `말뭉치에는 텍스트를 ${megabytes(most)}까지 담을 수 있습니다. 일부만 여세요.`,
  documents: (most) => `말뭉치에는 문서를 ${count(most)}개까지 담을 수 있습니다. 표본을 뽑아 여세요.`,
  columns: (most) => `표의 열은 ${count(most)}개까지 가능합니다. 텍스트, 레이블, 이름만 남기세요.`,
  "table-cells": (most) => `표의 칸은 ${count(most)}개까지 가능합니다. 텍스트, 레이블, 이름만 남기세요.`,
  "script-bytes": (most) =>
    `스크립트에는 문서를 ${megabytes(most)}까지 담을 수 있습니다. CSV로 저장한 뒤 그 파일을 여세요.`,
  entries: (most) => `행렬의 원소가 ${count(most)}개를 넘게 됩니다. n-그램을 짧게 하거나 문서를 줄이세요.`,
  terms: (most) => `용어가 ${count(most)}개를 넘게 됩니다. n-그램을 짧게 하거나 문서를 줄이세요.`,
  "term-bytes": (most) => `용어의 용량이 ${megabytes(most)}를 넘게 됩니다. n-그램을 짧게 하세요.`,
  "subword-bytes": (most) =>
    `서브워드는 서로 다른 단어 ${megabytes(most)}까지 학습할 수 있습니다. 문서의 표본을 뽑아 여세요.`,
  "dense-cells": (most) =>
    `한 번에 숫자가 ${count(most)}개 넘게 필요합니다. k를 줄이거나 ‘상세 설정’에서 용어를 줄이세요.`,
  "tokenize-bytes": (most) => `토큰은 한 번에 텍스트 ${megabytes(most)}까지 표시할 수 있습니다.`,
  "pairwise-documents": (most) =>
    `트리와 t-SNE 지도는 모든 쌍을 비교하므로 ${some(most, "문서")}까지만 다룹니다. k-평균과 PCA 지도를 쓰거나 표본을 뽑아 여세요.`,
  "edit-units": (most) =>
    `각 텍스트의 길이는 ${count(most)}단위까지 가능합니다. 단어 단위로 비교하거나 텍스트를 줄이세요.`,
  "alignment-units": (most) => `정렬은 한쪽에 ${count(most)}단위까지 표시할 수 있습니다.`,
};

const unreadable: Record<Unreadable, string> = {
  pdf: "PDF입니다. 텍스트를 복사해 여기에 붙여 넣으세요.",
  word: "Word 같은 워드 프로세서 문서입니다. 일반 텍스트(.txt)로 저장하거나 텍스트를 복사해 여기에 붙여 넣으세요.",
  image: "이미지입니다. 문자 인식(OCR)을 한 뒤 그 텍스트를 붙여 넣으세요.",
  spreadsheet: "다른 형식의 스프레드시트이거나 암호가 걸려 있습니다. .xlsx나 .csv로 저장하세요.",
  archive: "압축 파일입니다. 압축을 풀고 그 안의 파일을 여세요.",
  binary: "텍스트가 아니거나 인코딩이 특이합니다. 인코딩을 고르거나 UTF-8 텍스트, .csv, .xlsx로 저장하세요.",
};

const faults: ByKind<LineFault> = {
  "not-numbers": ({ numbers }) =>
    `${numbers === 1 ? "정수 하나가" : "문서, 단어, 횟수를 나타내는 정수 세 개가"} 있어야 합니다`,
  truncated: ({ expected, found }) =>
    `항목이 ${count(expected)}개라고 적혀 있는데 ${count(found)}개에서 파일이 끝납니다`,
  "too-many-entries": ({ expected }) => `항목이 ${count(expected)}개라고 적혀 있는데 그보다 많습니다`,
  "document-id": ({ id, most }) => `문서 번호는 1부터 ${most}까지이므로 ${id}번 문서는 없습니다`,
  "word-id": ({ id, most }) => `단어 번호는 1부터 ${most}까지이므로 ${id}번 단어는 없습니다`,
  "vocabulary-length": ({ expected, found }) =>
    `어휘 집합에는 단어가 ${count(found)}개 있는데 횟수는 ${some(expected, "단어")}에 대한 것입니다`,
  "repeated-word": ({ word }) => `“${word}” 단어가 어휘 집합에 두 번 나옵니다`,
};

export const problems: Messages["problems"] = {
  crashed: () =>
    "계산이 갑자기 멈췄습니다. 메모리가 부족했을 수 있습니다. 텍스트는 그대로 있으니 무엇이든 바꾸면 다시 계산합니다.",
  "unknown-option": ({ option }) => `“${option}” 설정은 없습니다.`,
  invalid: ({ input }) =>
    input === "vocabulary"
      ? "‘이 용어만 사용’에 같은 용어가 두 번 있습니다. 하나를 지우세요."
      : `“${input}” 설정에 쓸 수 없는 값이 있습니다.`,
  "out-of-range": ({ input, least, most }) => `${input} 값은 ${count(least)}부터 ${count(most)}까지의 정수여야 합니다.`,
  "bad-pattern": ({ pattern }) =>
    `${pattern} 패턴을 읽을 수 없습니다. 괄호를 모두 닫고, 기호 자체를 찾으려면 앞에 \\를 붙이세요. 전후방 탐색과 역참조는 쓸 수 없습니다.`,
  "needs-dictionary": () => "필요한 사전을 아직 불러오지 않았습니다.",
  "bad-dictionary": () => "받은 사전이 손상되었습니다.",
  "no-documents": () => "아직 문서가 없습니다. 한 줄에 한 문장씩 입력하거나 붙여 넣으세요. 예제를 골라도 됩니다.",
  "no-terms": ({ step }) => `셀 단어가 남지 않았습니다. ${emptiedBy[step]}.`,
  "no-weights": () =>
    "가중치가 모두 0이어서 문서를 구별할 수 없습니다. 이 공식은 이렇게 많은 문서에 나오는 용어에 가중치를 주지 않습니다.",
  "too-few-distinct": ({ k, distinct }) =>
    `서로 다른 ${some(distinct, "문서")}로는 ${some(k, "군집")}를 만들 수 없습니다.`,
  "too-large": ({ limit, most }) => limits[limit](most),
  "not-a-number": () => "0.139처럼 숫자 하나를 입력하세요.",
  "no-such-number": () => "그 숫자는 이제 없습니다. 다른 숫자를 누르세요.",
  drawing: () => "이 브라우저에서 그래프를 그리지 못했습니다.",
  "unsupported-file": ({ file, kind }) => `“${file}” 파일은 ${unreadable[kind]}`,
  "empty-file": ({ file }) => `“${file}” 파일에 문서가 없습니다.`,
  "damaged-workbook": ({ file }) =>
    `“${file}” 파일이 손상되었거나 불완전합니다. 스프레드시트 프로그램에서 열어 다시 저장하세요.`,
  "no-such-sheet": ({ file, sheet }) => `“${file}” 파일에 “${sheet}” 시트가 없습니다.`,
  "no-such-column": ({ file, column }) => `“${file}” 파일에 “${column}” 열이 없습니다.`,
  "too-many-cells": ({ file, line }) =>
    `“${file}” 파일의 ${count(line)}번째 줄에 열 수보다 칸이 많습니다. 다른 구분자를 고르거나 구분자가 든 텍스트를 큰따옴표로 감싸세요.`,
  "damaged-file": ({ file, line }) =>
    `“${file}” 파일이 손상되었거나 불완전합니다. ${count(line)}번째 줄까지만 압축이 풀립니다.`,
  "bad-line": ({ file, line, fault }) => `“${file}” 파일의 ${count(line)}번째 줄: ${wordKind(faults, fault)}.`,
  "needs-vocabulary": ({ file }) =>
    `“${file}” 파일에는 횟수만 있습니다. 짝이 되는 vocab 파일과 둘만 함께 열거나 끌어다 놓으세요.`,
  "needs-text": () =>
    "여기에는 이어진 글이 필요한데, 단어 가방에는 어순 없이 횟수만 있습니다. 행렬, 유사도, 군집 화면은 쓸 수 있습니다.",
  "no-known-words": () => "새 텍스트에 가중치가 있는 단어가 없어 위치를 정할 수 없습니다.",
  "not-fetched": () => "필요한 자료를 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.",
  "lost-file": ({ file }) =>
    `디스크에서 “${file}” 파일을 읽지 못했습니다. 이 파일을 쓰고 있는 프로그램을 닫고 다시 여세요.`,
  "bad-json": ({ file, line }) =>
    `“${file}” 파일의 ${line}번째 줄은 올바른 JSON이 아닙니다. 따옴표, 쉼표, 괄호가 빠졌거나 더 들어갔는지 살펴보세요.`,
  "no-text-field": ({ file, line, field, fields }) =>
    `“${file}” 파일의 ${line}번째 줄에 “${field}” 필드가 없습니다.${fields.length > 0 ? ` 있는 필드는 ${quoted(fields)}입니다.` : ""}`,
};

export const notices: Messages["notices"] = {
  "unreadable-bytes": ({ file, encoding }) =>
    `“${file}” 파일의 일부가 ${encoding} 인코딩에 맞지 않아 � 문자로 보입니다. 다른 인코딩을 고르거나 UTF-8로 다시 저장하세요.`,
  "title-rows": ({ file, count: rows, text }) =>
    `“${file}” 파일에서 머리글 위의 ${count(rows)}개 행(“${text}”부터)을 제외했습니다.`,
  "guessed-header": ({ file, text }) => `“${file}” 파일의 “${text}” 행은 머리글로 보고 문서에 넣지 않았습니다.`,
  "unused-columns": ({ file, count: total, columns }) =>
    `“${file}” 파일의 ${quoted(columns, total)} 열에도 텍스트가 있지만 읽지 않았습니다.`,
  "other-sheets": ({ file, sheet, count: total, sheets }) =>
    `“${file}” 파일에서 “${sheet}” 시트만 읽고 ${quoted(sheets, total)} 시트는 읽지 않았습니다.`,
  "skipped-files": ({ count: total, files }) => `${quoted(files, total)} 파일은 텍스트로 읽을 수 없어 제외했습니다.`,
  "stray-word": ({ file, line, word }) =>
    `“${file}” 파일의 ${count(line)}번째 줄은 횟수 자료의 단어 수를 넘으므로 “${word}” 단어를 제외했습니다.`,
  "unspaced-text": () =>
    "띄어쓰기가 없는 글입니다. 일본어는 문자 종류가 바뀌는 곳에서, 다른 문자는 한 글자씩 자르므로 실제 단어와 다를 수 있습니다.",
  "unspaced-text-uncut": () =>
    "띄어쓰기가 없는 글이라 이 토크나이저는 절 전체를 용어로 봅니다. 그래서 문서 사이에 공통 용어가 거의 없습니다.",
  provisional: () => "사전 없이 계산한 임시 결과입니다.",
  "short-words-dropped": ({ count: total, words }) =>
    `scikit-learn은 한 글자 단어를 무시합니다. 여기서는 ${quoted(words)} 등 ${count(total)}개가 빠졌습니다.`,
  "marks-cut-words": () =>
    "scikit-learn 패턴은 결합 악센트와 모음 기호에서 단어를 끊는데, 이 글에 그런 기호가 있습니다.",
  "empty-documents": (notice) => `${numbered(notice)}에는 남은 단어가 없습니다. ${emptiedBy[notice.step]}.`,
  "unused-vocabulary": ({ count: total, words }) =>
    `직접 지정한 용어 중 ${quoted(words, total)} 용어는 어느 문서에도 없습니다.`,
  "unknown-words": ({ count: total, words }) => `${quoted(words, total)} 단어는 어휘 집합에 없어 세지 않습니다.`,
  "zero-weights": (notice) =>
    `${numbered(notice)}의 가중치는 모두 0입니다. 이 공식은 이렇게 많은 문서에 나오는 용어에 가중치를 주지 않습니다.`,
  "negative-idf": ({ count: total, words }) =>
    `${quoted(words, total)}의 idf가 음수입니다. 이 공식에서는 모든 문서에 나오는 용어가 그렇게 됩니다.`,
  "zero-vectors": (notice) => `${numbered(notice)}: 영벡터는 방향이 없으므로 코사인이 정의되지 않습니다.`,
  "zero-vectors-clustered": (notice) => `${asTopic(numbered(notice))} 가중치가 없지만 군집화에 포함되었습니다.`,
  "not-converged": ({ iterations }) => `k-평균이 ${count(iterations)}회 반복한 뒤에도 수렴하지 않아 중단했습니다.`,
  "empty-clusters": ({ count: total }) => `${some(total, "군집")}가 문서 없이 빈 채로 끝났습니다.`,
  "left-out": (notice) => `${asTopic(numbered(notice))} 가중치가 없어 군집과 지도에서 제외했습니다.`,
  "nothing-shared": () =>
    "문서 사이에 공통 단어가 없습니다. 더 비슷한 문서가 따로 없으므로 어떻게 묶어도 근거가 없습니다.",
  isolated: (notice) => `${asTopic(numbered(notice))} 다른 문서와 공통 단어가 없어 소속 군집이 추측일 뿐입니다.`,
  sampled: ({ sample, total }) =>
    `실루엣은 ${some(total, "문서")} 중 시드로 뽑은 표본 ${count(sample)}개로 구했습니다.`,
  "seeds-disagree": ({ differing, tried }) =>
    `시드에 따라 결과가 다릅니다. 다른 ${some(tried, "시드")} 중 ${differing}개에서 다른 군집이 나왔으므로, 이 결과는 비슷하게 좋은 여러 답 중 하나입니다.`,
};

export const remedies: Messages["remedies"] = {
  keepStopWords: "불용어 남기기",
  unicodeWords: "유니코드 단어 쓰기",
  singleWords: "한 단어씩 세기",
  allTerms: "모든 용어 남기기",
  smoothIdf: "평활화한 idf 쓰기",
  keepParticles: "조사 남기기",
  stem: "어간 추출해 보기",
  allTags: "모든 품사 남기기",
  keepShortWords: "짧은 단어 남기기",
  morphemes: "형태소로 나누기",
  nextSeed: "다른 시드로 해 보기",
  example: "예제 보기",
};

/**
 * The Korean catalogue. The translation is model-written.
 *
 * document 문서, corpus 말뭉치, token 토큰, term 용어, vocabulary 어휘 집합, morpheme 형태소, stop word 불용어,
 * stem 어간, lemma 표제어, dictionary form 기본형, count 횟수, tf 단어 빈도, df 문서 빈도, idf 역문서 빈도,
 * weight 가중치, norm 노름, convention 계산 방식, bag of words 단어 가방, cluster 군집, centroid 중심점,
 * inertia 관성, elbow 엘보, label 레이블, subword 서브워드, piece 조각, smoothing 평활화, context 문맥,
 * perplexity 퍼플렉서티, training 학습, topic 토픽, loading 적재값, sweep 순회, seed 시드.
 */

import type { Messages } from "../index.ts";
import { documents } from "./documents.ts";
import { conventions, explain } from "./explain.ts";
import { count } from "./grammar.ts";
import { membership, quality, reading, tree, tsne, vocabulary } from "./lab.ts";
import { languageModel } from "./language-model.ts";
import { lessons } from "./lessons.ts";
import { dictionaries, pipeline } from "./pipeline.ts";
import { notices, problems, remedies } from "./problems.ts";
import { settings } from "./settings.ts";
import { subwords } from "./subwords.ts";
import { tags } from "./tags.ts";
import { exports, pin, python, transport } from "./tools.ts";
import { topics } from "./topics.ts";
import { clusters, editDistance, matrix, related, similarity, steps, tokens } from "./views.ts";
import { wordVectors } from "./word-vectors.ts";
import { worksheet } from "./worksheet.ts";
import { saved, sharing } from "./workspace.ts";

export const ko: Messages = {
  language: "ko",
  app: {
    name: "Wordglass",
    views: "화면",
    language: "언어",
    further: "심화",
    mode: "보기",
    dark: "어두운 화면",
    projector: "프로젝터용 큰 글씨",
    close: "닫기",
    broken: "지금 설정으로는 이 화면을 표시할 수 없습니다.",
    resetViews: "화면 초기화",
    cancel: "취소",
    cancelled: "취소했습니다. 화면의 내용이 최신이 아닐 수 있습니다.",
    resume: "계속",
    work: {
      reading: "파일 읽는 중",
      counting: "용어 세는 중",
      mapping: "지도 만드는 중",
      elbow: "k를 바꿔 보는 중",
      clustering: "군집화 중",
      comparing: "비교 중",
      training: "학습 중",
      judging: "실루엣 계산 중",
    },
    previous: "이전",
    next: "다음",
    page: (first, last, total) => `${count(first)}–${count(last)} / ${count(total)}`,
  },
  documents,
  credits: {
    title: "출처",
    lines: [
      "Wordglass는 MIT 라이선스를 따르는 자유 소프트웨어입니다.",
      "영어와 포르투갈어 불용어 목록은 Snowball 프로젝트(BSD 라이선스)에서 온 NLTK의 목록입니다. 한국어와 일본어 목록은 Stopwords ISO(MIT 라이선스)를 고쳐 만들었습니다.",
      "한국어 형태소는 Yongwoon Lee와 Yungho Yu의 mecab-ko-dic(Apache 라이선스 2.0)에서, 일본어 형태소는 나라 첨단과학기술대학원대학의 IPADIC(자체 자유 라이선스)에서 lindera(MIT 라이선스)를 거쳐 가져왔습니다.",
      "영어 표제어는 WordNet 3.0, © 2006 Princeton University(WordNet 라이선스)에서 가져왔습니다. 영어 품사 태거는 American National Corpus의 MASC(Manually Annotated Sub-Corpus, CC BY 3.0 US)로 학습했습니다.",
      "scikit-learn 영어 불용어 목록은 Glasgow Information Retrieval Group의 목록을 바탕으로 한 것으로, scikit-learn(BSD 라이선스)에서 가져왔습니다.",
      "미국 대통령 국정 연설은 퍼블릭 도메인이며 stdlib(PDDL, CC0)이 모은 것입니다. 연설마다 처음 500단어를 사용합니다.",
      "강의에서 가져온 두 예제를 뺀 나머지 예제는 AI 모델이 쓰고 레이블을 붙였습니다.",
    ],
  },
  languages: { en: "English", ko: "한국어", ja: "日本語", pt: "Português" },
  examples: {
    skyAndSun: "하늘과 태양",
    catAndDog: "고양이와 개",
    threeSubjects: "운동, 음식, 날씨",
    relatedPosts: "관련 게시글",
    hundred: "레이블이 있는 100문장",
    stateOfTheUnion: "미국 국정 연설(영어, 레이블 포함)",
  },
  chart: {
    asTable: "표로 보기",
    partOfTable: "표에는 화면에 보이는 내용의 앞부분만 담았습니다.",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "전체 보기",
    steering: "끌어서 이동합니다. Ctrl+휠이나 두 손가락으로 확대하고 축소합니다.",
    keys: "방향키로 항목 사이를 오가고, Page Down으로 다음 항목에 가며, Enter로 선택합니다. Shift+방향키로 화면이나 중심점을 옮깁니다.",
    undefined: "정의되지 않음",
  },
  settings,
  tokens,
  pipeline,
  tags,
  dictionaries,
  matrix,
  similarity,
  editDistance,
  clusters,
  related,
  steps,
  quality,
  reading,
  membership,
  tree,
  tsne,
  vocabulary,
  subwords,
  wordVectors,
  topics,
  languageModel,
  explain,
  conventions,
  transport,
  pin,
  python,
  exports,
  sharing,
  lessons,
  worksheet,
  saved,
  problems,
  notices,
  remedies,
};

/** The frame around the lessons. Their own words are in www/lessons. */
import type { Messages } from "../index.ts";

export const lessons: Messages["lessons"] = {
  title: "수업",
  gloss: "하나에 5~10분이 걸립니다. 하던 작업은 따로 보관했다가 수업을 나가면 되돌려 놓습니다.",
  lesson: "수업",
  copyLink: "링크 복사",
  copyLinkTo: (title) => `“${title}” 링크 복사`,
  worksheet: "내 문장으로 학습지 만들기",
  predict: "예상해 보기:",
  reveal: "답 보기",
  next: "다음",
  back: "이전 카드",
  finish: "마치기",
  leave: "수업 나가기",
  welcome: {
    title: "컴퓨터는 글을 어떻게 읽을까요?",
    idea: "컴퓨터는 문장을 이해하지 못하지만 단어를 셀 수는 있습니다. 그것만으로도 주제가 같은 글을 찾아냅니다.",
    steps: [
      "‘문서’ 칸에 문장 몇 개를 입력하거나 붙여 넣으세요.",
      "위쪽 탭을 차례로 따라가세요. 단어가 숫자가 되고, 숫자가 비슷한 문장을 알려 줍니다.",
      "단어나 숫자를 누르면 어디서 나왔는지 볼 수 있습니다.",
    ],
    start: "첫 수업 시작",
  },
};

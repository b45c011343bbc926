/** Saved work, sharing, and use offline. */
import type { Messages } from "../index.ts";

export const sharing: Messages["sharing"] = {
  open: "공유",
  title: "작업 공유",
  gloss:
    "링크에 문서, 설정, 선택한 항목이 모두 담겨 있어 누가 열어도 같은 화면이 나옵니다. 서버에는 저장하지 않습니다.",
  tooLarge: "링크에 담기에는 너무 큽니다. 작업 파일로 저장하면 다른 사람이 ‘열기’로 열 수 있습니다.",
  link: "링크",
  copy: "링크 복사",
  saveFile: "파일로 저장",
  fileName: "작업",
  qr: "링크의 QR 코드",
  noQr: "링크가 너무 길어 QR 코드를 만들 수 없습니다.",
  visiting: "링크로 연 작업입니다. 내 작업은 따로 보관되어 있습니다.",
  goHome: "내 작업으로 돌아가기",
};

export const saved: Messages["saved"] = {
  title: "내 작업",
  gloss: "작업은 이 브라우저에 자동으로 저장됩니다. 눌러서 여세요.",
  nothing: "입력하거나 연 내용은 이 브라우저에 자동으로 저장됩니다.",
  fromLink: (when) => `링크나 수업에서 · ${when}`,
  remove: (title) => `“${title}” 삭제`,
  prepare: "오프라인 사용 준비",
  offline: {
    unprepared: "사전(25 MB)까지 받아 두어 인터넷 없이도 모든 기능을 쓸 수 있게 합니다.",
    preparing: "받는 중…",
    ready: "인터넷 없이도 모든 기능을 쓸 수 있습니다.",
    failed: "일부를 저장하지 못했습니다. 인터넷 연결과 여유 공간이 있어야 하고, HTTPS 사이트여야 합니다.",
  },
  updateWaits: "Wordglass 탭을 모두 닫으면 새 버전이 적용됩니다.",
  clear: "모두 지우기",
  clearGloss: "공용 컴퓨터에서 쓰세요. 모든 탭의 텍스트, 파일, 설정을 지우며 되돌릴 수 없습니다.",
  troubles: {
    damaged: "링크나 작업 파일이 불완전하거나 손상되어 열지 않았습니다. 링크라면 끝까지 복사했는지 확인하세요.",
    newer: "더 새로운 Wordglass에서 저장한 작업입니다. Wordglass 탭을 모두 닫고 인터넷에 연결한 채 다시 여세요.",
    "too-large": "압축을 푼 크기가 한도(링크 2 MB, 파일 128 MB)를 넘어 링크나 작업 파일을 열지 않았습니다.",
    unsaved:
      "브라우저 저장 공간이 가득 찼거나 꺼져 있어 작업이 저장되지 않고 있습니다. 페이지는 계속 쓸 수 있습니다. 작업을 남기려면 ‘공유’를 이용하세요.",
    "no-lesson": "수업을 열지 못했습니다. 연결을 확인하거나 ‘수업’에서 하나를 고르세요.",
    "files-lost": "브라우저 저장 공간에서 파일을 되살리지 못했습니다. 파일을 다시 여세요.",
  },
};

/** What shows before the page has started. */
import type { splash as english } from "../en/splash.ts";

export const splash: typeof english = {
  loading: "불러오는 중입니다. 처음 방문할 때는 조금 더 걸립니다.",
  unsupported:
    "브라우저가 너무 오래되었거나 WebAssembly가 꺼져 있어 Wordglass를 실행할 수 없습니다. 최신 Chrome, Edge, Firefox 또는 Safari에서 이 주소를 여세요.",
  failed:
    "Wordglass를 시작하지 못했습니다. 인터넷 연결을 확인하고 페이지를 새로 고치세요. 그래도 안 되면 최신 브라우저를 사용해 보세요.",
  file: "Wordglass는 파일로 열면 작동하지 않습니다. 이 폴더 전체를 웹 서버에 올린 뒤 그 주소를 여세요. 이 컴퓨터에서 쓰려면 폴더에서 <code>npx serve</code>를 실행하세요(Node.js 필요).",
  noScript: "Wordglass에는 JavaScript가 필요합니다. JavaScript를 켜고 페이지를 새로 고치세요.",
};

/** What shows before the page has started. */
import type { splash as english } from "../en/splash.ts";

export const splash: typeof english = {
  loading: "読み込んでいます。初回は少し時間がかかります。",
  unsupported:
    "ブラウザが古いか、WebAssemblyが無効になっているため、Wordglassを実行できません。最新のChrome、Edge、Firefox、Safariのいずれかでこのアドレスを開いてください。",
  failed:
    "Wordglassを起動できませんでした。接続を確認して、ページを再読み込みしてください。直らない場合は、最新のブラウザでお試しください。",
  file: "Wordglassは、ファイルとして開いても動きません。このフォルダ全体をウェブサーバーに置き、そのアドレスを開いてください。このコンピュータで使うには、フォルダ内で <code>npx serve</code> を実行します（Node.jsが必要です）。",
  noScript: "WordglassにはJavaScriptが必要です。有効にして、ページを再読み込みしてください。",
};

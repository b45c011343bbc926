import { render } from "preact";
import "./styles/index.css";
import { firstExample } from "./examples/index.ts";
import { followLesson } from "./lessons/progress.ts";
import { speakReadersLanguage, t } from "./locales/index.ts";
import { App } from "./ui/App.tsx";
import { keepSite } from "./workspace/offline.ts";
import { startSession } from "./workspace/session.ts";
import { followLink } from "./workspace/sharing.ts";

async function start(): Promise<void> {
  await speakReadersLanguage();
  await startSession(firstExample(t.language));
  await followLink();
  await followLesson();

  const root = document.getElementById("app");
  if (root) render(<App />, root);
  document.getElementById("splash")?.remove();

  void keepSite();
}

// The splash has looked the browser over. In one that lacks something, a link stays unopened in the address.
if (!document.querySelector('#splash[data-state="unsupported"]')) await start();

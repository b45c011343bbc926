import { render } from "preact";
import "./styles/index.css";
import { firstExample } from "./examples/index.ts";
import { followLesson } from "./lessons/progress.ts";
import { speakReadersLanguage, t } from "./locales/index.ts";
import { App } from "./ui/App.tsx";
import { keepSite } from "./workspace/offline.ts";
import { startSession } from "./workspace/session.ts";
import { followLink } from "./workspace/sharing.ts";

await speakReadersLanguage();
await startSession(firstExample(t.language));
await followLink();
await followLesson();

const root = document.getElementById("app");
if (root) render(<App />, root);

void keepSite();

import { render } from "preact";
import "./styles/index.css";
import { App } from "./ui/App.tsx";
import { keepSite } from "./workspace/offline.ts";
import { startSession } from "./workspace/session.ts";
import { followLink } from "./workspace/sharing.ts";

await startSession();
await followLink();

const root = document.getElementById("app");
if (root) render(<App />, root);

void keepSite();

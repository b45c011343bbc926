import { render } from "preact";
import "./styles/index.css";
import { hasOwnText } from "./state/documents.ts";
import { App } from "./ui/App.tsx";

addEventListener("beforeunload", (event) => hasOwnText() && event.preventDefault());

const root = document.getElementById("app");
if (root) render(<App />, root);

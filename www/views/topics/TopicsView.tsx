import type { JSX } from "preact";
import { LdaView } from "./LdaView.tsx";
import { LsaView } from "./LsaView.tsx";
import { method } from "./state.ts";
import "./topics.css";

export function TopicsView(): JSX.Element {
  return method.value === "lsa" ? <LsaView /> : <LdaView />;
}

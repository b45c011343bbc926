import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { ModeSwitch } from "../../ui/ModeSwitch.tsx";
import { LdaView } from "./LdaView.tsx";
import { LsaView } from "./LsaView.tsx";
import { method } from "./state.ts";
import "./topics.css";

export function TopicsView(): JSX.Element {
  const modes = (
    <div data-spot="topics-method">
      <ModeSwitch mode={method} choices={t.topics.methods} />
    </div>
  );
  return method.value === "lsa" ? <LsaView modes={modes} /> : <LdaView modes={modes} />;
}

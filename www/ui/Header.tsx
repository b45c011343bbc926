import type { JSX } from "preact";
import icon from "../icon.svg";
import { t } from "../locales/index.ts";
import { chosenDark, dark, projector } from "../state/display.ts";
import { VIEWS, type View } from "../views/index.ts";
import { IconButton } from "./Icon.tsx";

export function Header({ current }: { current: View }): JSX.Element {
  return (
    <header class="header">
      <h1>
        <img src={icon} alt="" />
        {t.app.name}
      </h1>
      <nav aria-label={t.app.views}>
        {VIEWS.map((view) => (
          <a
            key={view.path}
            href={`#/${view.path}`}
            class={view.place}
            aria-current={view === current ? "page" : undefined}
          >
            {view.title()}
          </a>
        ))}
      </nav>
      <div class="header-tools">
        <IconButton
          icon="projector"
          label={t.app.projector}
          pressed={projector.value}
          onClick={() => {
            projector.value = !projector.value;
          }}
        />
        <IconButton
          icon="moon"
          label={t.app.dark}
          pressed={dark.value}
          onClick={() => {
            chosenDark.value = !dark.value;
          }}
        />
      </div>
    </header>
  );
}

import type { JSX } from "preact";
import icon from "../icon.svg";
import { t } from "../locales/index.ts";
import { chosenDark, dark, projector } from "../state/display.ts";
import { VIEWS, type View } from "../views/index.ts";
import { IconButton } from "./Icon.tsx";
import { Menu } from "./Menu.tsx";

export function Header({ current }: { current: View }): JSX.Element {
  const link = (view: View): JSX.Element => (
    <a key={view.path} href={`#/${view.path}`} class={view.place} aria-current={view === current ? "page" : undefined}>
      {view.title()}
    </a>
  );
  return (
    <header class="header">
      <h1>
        <img src={icon} alt="" />
        {t.app.name}
      </h1>
      <nav aria-label={t.app.views}>
        {VIEWS.filter(({ place }) => place !== "further").map(link)}
        <Menu
          name={current.place === "further" ? current.title() : t.app.further}
          current={current.place === "further"}
        >
          {VIEWS.filter(({ place }) => place === "further").map(link)}
        </Menu>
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

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import icon from "../icon.svg";
import { LessonsDialog } from "../lessons/LessonsDialog.tsx";
import { t } from "../locales/index.ts";
import { choose, dark, projector } from "../state/display.ts";
import { VIEWS, type View } from "../views/index.ts";
import { ShareDialog } from "../workspace/ShareDialog.tsx";
import { WorkDialog } from "../workspace/WorkDialog.tsx";
import { IconButton } from "./Icon.tsx";
import { LanguageMenu } from "./LanguageMenu.tsx";
import { Menu } from "./Menu.tsx";
import { useCentred } from "./use-centred.ts";

export function Header({ current }: { current: View }): JSX.Element {
  const [dialog, setDialog] = useState<"lessons" | "share" | "work">();
  const strip = useCentred("[aria-current]", current);
  const close = (): void => setDialog(undefined);
  const link = (view: View): JSX.Element => (
    <a key={view.path} href={`#/${view.path}`} class={view.place} aria-current={view === current ? "page" : undefined}>
      {view.title()}
    </a>
  );
  return (
    <header class="header">
      <h1>
        <img src={icon} alt="" />
        <span>{t.app.name}</span>
      </h1>
      <nav aria-label={t.app.views}>
        <div ref={strip} class="strip">
          {VIEWS.filter(({ place }) => place === "step" || place === "apart").map(link)}
        </div>
        <Menu
          name={current.place === "further" ? current.title() : t.app.further}
          current={current.place === "further"}
        >
          {VIEWS.filter(({ place }) => place === "further").map(link)}
        </Menu>
      </nav>
      <div class="header-tools">
        <button type="button" class="header-button" onClick={() => setDialog("lessons")}>
          {t.lessons.title}
        </button>
        <button type="button" class="header-button" onClick={() => setDialog("share")}>
          {t.sharing.open}
        </button>
        <button type="button" class="header-button" onClick={() => setDialog("work")}>
          {t.saved.title}
        </button>
        <LanguageMenu />
        <IconButton
          icon="projector"
          label={t.app.projector}
          pressed={projector.value}
          onClick={() => choose("projector", !projector.value)}
        />
        <IconButton icon="moon" label={t.app.dark} pressed={dark.value} onClick={() => choose("dark", !dark.value)} />
      </div>
      {dialog === "lessons" && <LessonsDialog onClose={close} />}
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "work" && <WorkDialog onClose={close} />}
    </header>
  );
}

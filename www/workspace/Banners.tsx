import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { IconButton } from "../ui/Icon.tsx";
import { goHome, home, trouble } from "./session.ts";

/** Says that the page shows someone's link, or that stored work is in trouble. */
export function Banners({ inLesson }: { inLesson: boolean }): JSX.Element {
  const dismiss = (): void => {
    trouble.value = null;
  };
  return (
    <div class="banners">
      {trouble.value && (
        <div class="banner problem" role="alert">
          <span>{t.saved.troubles[trouble.value]}</span>
          <IconButton icon="close" label={t.documents.dismiss} onClick={dismiss} />
        </div>
      )}
      {home.value && !inLesson && (
        <div class="banner">
          <span>{t.sharing.visiting}</span>
          <button type="button" class="link" onClick={goHome}>
            {t.sharing.goHome}
          </button>
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { cancel, cancelledSetup, progress } from "../engine/client.ts";
import { t } from "../locales/index.ts";
import { setup } from "../state/setup.ts";

/** Shows long work, and lets the reader stop it and go on with it. */
export function ProgressBar(): JSX.Element | null {
  if (cancelledSetup.value === setup.value) {
    return (
      <div class="floating progress">
        <span>{t.app.cancelled}</span>
        <button
          type="button"
          class="button"
          onClick={() => {
            cancelledSetup.value = null;
          }}
        >
          {t.app.resume}
        </button>
      </div>
    );
  }
  if (!progress.value) return null;
  const { work, done } = progress.value;
  return (
    <div class="floating progress working">
      <span>{t.app.work[work]}</span>
      <progress aria-label={t.app.work[work]} value={done} />
      <button type="button" class="button" onClick={() => cancel(setup.value)}>
        {t.app.cancel}
      </button>
    </div>
  );
}

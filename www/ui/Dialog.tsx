import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";

interface Props {
  title: string;
  kind?: string;
  onClose: () => void;
  /** The buttons that stand before Close. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal window, open for as long as it is rendered. */
export function Dialog({ title, kind = "", onClose, actions, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`dialog ${kind}`} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <div class="toolbar">
        {actions}
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {t.app.close}
        </button>
      </div>
    </dialog>
  );
}

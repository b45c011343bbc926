import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";

interface Props {
  title: string;
  /** What it shows at its head, if not its title. */
  heading?: string;
  kind?: string;
  onClose: () => void;
  /** A few words at its foot, such as how a copy went. */
  note?: ComponentChildren;
  /** The buttons that stand before the one that closes it, and that one's name. */
  actions?: ComponentChildren;
  closeName?: string;
  children: ComponentChildren;
}

/** A modal window, open for as long as it is rendered. */
export function Dialog(props: Props): JSX.Element {
  const { title, heading = title, kind = "", onClose, note, actions, closeName = t.app.close, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Only a dialog that is closed gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`dialog ${kind}`} aria-label={title} onClose={onClose}>
      <h2>{heading}</h2>
      {children}
      <div class="dialog-foot">
        <p class="gloss" aria-live="polite">
          {note}
        </p>
        {actions}
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {closeName}
        </button>
      </div>
    </dialog>
  );
}

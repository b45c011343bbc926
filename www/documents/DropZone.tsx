import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import { openDropped } from "./folders.ts";

/** Lets files and folders be dropped anywhere on the page. */
export function DropZone(): JSX.Element | null {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", react: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        react(event);
      };
      addEventListener(name, listener, { signal: listening.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", (event) => setOver(event.relatedTarget !== null));
    on("drop", (event) => {
      setOver(false);
      if (event.dataTransfer) void openDropped(event.dataTransfer);
    });
    return () => listening.abort();
  }, []);
  return over ? <div class="drop-zone">{t.documents.drop}</div> : null;
}

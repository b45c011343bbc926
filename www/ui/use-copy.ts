import { useState } from "preact/hooks";
import { t } from "../locales/index.ts";

/** Copies text to the clipboard, and says in words how that went. */
export function useCopy(): [outcome: string, copy: (text: string) => Promise<void>] {
  const [outcome, setOutcome] = useState("");
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t.python.copied);
    } catch {
      setOutcome(t.python.copyFailed);
    }
  };
  return [outcome, copy];
}

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Script, ScriptQuestion } from "wordglass";
import type { Answer, Input, Question } from "../engine/protocol.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { ProblemMessage } from "./Messages.tsx";

/** One of the core views' scripts, or any other question whose answer is a script. */
export type ScriptSource =
  ScriptQuestion | { [Q in Question]: Answer<Q> extends Script ? { ask: Q; input: Input<Q> } : never }[Question];

/** Shows the view's Python script, and copies it as soon as it is there. */
export function PythonDialog({ question, onClose }: { question: ScriptSource; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { ask, input } =
    typeof question === "object" && "ask" in question ? question : { ask: "script" as const, input: question };
  const { answer, problem } = useAnswer(ask, input);
  const [copied, setCopied] = useState<boolean>();
  const code = answer?.code;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(code ?? "");
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (code !== undefined) void copy();
  }, [code]);

  return (
    <dialog ref={dialog} class="dialog" aria-label={t.python.title} onClose={onClose}>
      <h2>{t.python.title}</h2>
      <p class="gloss">{t.python.gloss}</p>
      {problem ? (
        <ProblemMessage problem={problem} />
      ) : (
        <textarea class="code" readOnly wrap="off" aria-label={t.python.code} value={code} rows={24} />
      )}
      <div class="toolbar">
        <span class="gloss" aria-live="polite">
          {copied === undefined ? "" : copied ? t.python.copied : t.python.copyFailed}
        </span>
        <button type="button" class="button" disabled={code === undefined} onClick={copy}>
          {t.python.copy}
        </button>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {t.python.close}
        </button>
      </div>
    </dialog>
  );
}

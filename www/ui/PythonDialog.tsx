import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Script, ScriptQuestion } from "wordglass";
import type { Answer, Input, Question } from "../engine/protocol.ts";
import { useAnswer } from "../engine/use-answer.ts";
import { t } from "../locales/index.ts";
import { Dialog } from "./Dialog.tsx";
import { ProblemMessage } from "./Messages.tsx";
import { useCopy } from "./use-copy.ts";

/** One of the core views' scripts, or any other question whose answer is a script. */
export type ScriptSource =
  ScriptQuestion | { [Q in Question]: Answer<Q> extends Script ? { ask: Q; input: Input<Q> } : never }[Question];

/** Shows the view's Python script, and copies it as soon as it is there. */
export function PythonDialog({ question, onClose }: { question: ScriptSource; onClose: () => void }): JSX.Element {
  const { ask, input } =
    typeof question === "object" && "ask" in question ? question : { ask: "script" as const, input: question };
  const { answer, problem } = useAnswer(ask, input);
  const [outcome, copy] = useCopy();
  const code = answer?.code;
  useEffect(() => {
    if (code !== undefined) void copy(code);
  }, [code]);
  const actions = (
    <button type="button" class="button" disabled={code === undefined} onClick={() => copy(code ?? "")}>
      {t.python.copy}
    </button>
  );
  return (
    <Dialog title={t.python.title} note={outcome} {...{ onClose, actions }}>
      <p class="gloss">{t.python.gloss}</p>
      {problem ? (
        <ProblemMessage problem={problem} />
      ) : (
        <textarea class="code" readOnly wrap="off" aria-label={t.python.code} value={code} rows={24} />
      )}
    </Dialog>
  );
}

import { createContext, use, useEffect, useMemo } from "react";
import type { Fortress } from "../../api/types";
import { required } from "../../model/required";
import { useDraftEditor, useDraftState, useFortress, useTyped } from "../draft/hooks";
import { type CheckResult, runnableIn, useCompiled } from "./useCompiled";
import { Warnings } from "./warnings";

/** What the server has to say of the draft. Editing and playing never wait for it. */
export interface Checks {
  /** The latest verdict on the fortress. */
  readonly onFortress: CheckResult<Fortress> | null;
  /** The latest verdict on the text. */
  readonly onText: CheckResult<string> | null;
  /** The draft as text: as typed, or else as the server writes it, once it has. */
  readonly text: string | null;
  readonly warnings: Warnings;
}

export const ChecksContext = createContext<Checks | null>(null);

export const useChecks = (): Checks => required(use(ChecksContext));

/** Keeps the draft checked, and lets typed text replace the fortress as soon as it can run. */
export function useChecking(): Checks {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const typed = useTyped();
  const onTextTab = useDraftState(({ tab }) => tab === "Text");
  const onFortress = useCompiled(fortress);
  const written = onFortress?.source === fortress ? onFortress.compiled?.text : null;
  const text = typed?.text ?? written ?? null;
  const onText = useCompiled(typed || onTextTab ? text : null);

  useEffect(() => {
    const compiled = runnableIn(onText);
    if (onText && compiled && typed?.standing === "ahead")
      draftEditor.apply(onText.source, compiled);
  }, [draftEditor, onText, typed]);

  const warnings = useMemo(() => new Warnings(onFortress, fortress), [onFortress, fortress]);
  return useMemo(
    () => ({ onFortress, onText, text, warnings }),
    [onFortress, onText, text, warnings],
  );
}

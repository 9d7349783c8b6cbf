import { useEffect, useEffectEvent } from "react";
import type { Fault } from "../../model/values/faults";
import { useDraftEditor } from "../draft/hooks";

/** Bad text goes with its field, so a notice then quotes it, and says what was wrong. */
export function useUnusedNotice(text: string, fault: Fault | undefined, kept: string): void {
  const draftEditor = useDraftEditor();
  const report = useEffectEvent(() => {
    if (!fault || !text.trim()) return;
    draftEditor.notify({ message: `“${text}” was not used in place of ${kept}. ${fault.message}` });
  });
  useEffect(() => () => report(), []);
}

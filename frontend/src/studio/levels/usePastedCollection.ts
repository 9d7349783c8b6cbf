import { useEffect } from "react";
import type { Fortress } from "../../api/types";
import { FIELDS } from "../../ui/input/keys";
import { useDraftEditor } from "../draft/hooks";
import { isCollection, isSurelyCollection } from "../formats/sokoban";
import { openFile } from "../opening/opening";

/** Sokoban levels that are pasted anywhere but in a field open as a new draft. */
export function usePastedCollection(blank: Fortress): void {
  const draftEditor = useDraftEditor();
  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      const { target, clipboardData } = event;
      if (!(target instanceof Element) || target.closest(FIELDS)) return;
      const text = clipboardData?.getData("text/plain") ?? "";
      const isWanted = target.closest("[contenteditable]") ? isSurelyCollection : isCollection;
      if (!isWanted(text)) return;
      event.preventDefault();
      event.stopPropagation();
      void openFile(draftEditor, new File([text], "Sokoban"), blank);
    }
    addEventListener("paste", onPaste, { capture: true });
    return () => removeEventListener("paste", onPaste, { capture: true });
  }, [draftEditor, blank]);
}

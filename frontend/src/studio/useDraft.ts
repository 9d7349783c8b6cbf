import { useRef, useState } from "react";
import type { Editor } from "./editor";
import { loadDraft, saveDraft } from "./storage";

export interface Notice {
  message: string;
  offer?: { label: string; take: () => void };
}

/** The text being written, kept in the browser until it is published. */
export function useDraft(startText: string, parentId: string | null) {
  const editor = useRef<Editor>(null);
  const [restored] = useState(() => loadDraft(parentId));
  const initialText = restored ?? startText;
  const [text, setText] = useState(initialText);
  /** Null until there is something to save. */
  const [saved, setSaved] = useState(restored === null ? null : true);
  const [notice, setNotice] = useState<Notice | null>(() => {
    const offer = { label: "Start over", take: () => replace(startText, "Started over.") };
    return restored === null ? null : { message: "This is your draft from before.", offer };
  });

  function edit(edited: string) {
    setText(edited);
    setNotice(null);
    setSaved(saveDraft(parentId, edited === startText ? null : edited));
  }

  function replace(replacement: string, message: string) {
    editor.current?.replaceAll(replacement);
    setNotice({ message, offer: { label: "Undo", take: () => editor.current?.undo() } });
  }

  const discard = () => saveDraft(parentId, null);
  return { editor, initialText, text, saved, notice, setNotice, edit, replace, discard };
}

import { type RefObject, useEffect, useEffectEvent, useRef } from "react";
import type { Diagnostic } from "../api/types";
import { Editor } from "./editor";

interface TextEditorProps {
  /** Receives the editor, which owns the text from then on. */
  editor: RefObject<Editor | null>;
  initialText: string;
  /** Undefined leaves the marks where they are. */
  diagnostics: readonly Diagnostic[] | undefined;
  onChange: (text: string) => void;
}

export function TextEditor({ editor, initialText, diagnostics, onChange }: TextEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    editor.current = host.current && new Editor(host.current, initialText, (text) => changed(text));
    return () => editor.current?.destroy();
  }, [editor, initialText]);
  useEffect(() => {
    if (diagnostics) editor.current?.mark(diagnostics);
  }, [editor, diagnostics]);
  return <div ref={host} className="text-editor panel" />;
}

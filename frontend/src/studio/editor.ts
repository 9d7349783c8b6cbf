import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { lintGutter, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Diagnostic } from "../api/types";
import { highlighting } from "./highlight";

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--accent)", padding: "var(--space-2) 0" },
  ".cm-line": { paddingLeft: "var(--space-3)" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--muted)", border: "none" },
  ".cm-tooltip": { background: "var(--raised)", border: "1px solid var(--line)", maxWidth: "60ch" },
});

/** CodeMirror, in the terms that the studio needs. */
export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, text: string, onChange: (text: string) => void) {
    const leave = ({ contentDOM }: EditorView) => {
      contentDOM.blur();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        highlightSpecialChars(),
        highlighting,
        theme,
        keymap.of([{ key: "Escape", run: leave }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Fortress text", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
  }

  /** One step that Undo takes back. */
  replaceAll(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  undo(): void {
    undo(this.view);
  }

  mark(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.view;
    const marks = diagnostics.map((diagnostic): Mark => {
      const { severity, message } = diagnostic;
      const level = severity === "note" ? "info" : severity;
      return { ...rangeOf(diagnostic, state.doc), severity: level, message };
    });
    this.view.dispatch(setDiagnostics(state, marks));
  }

  jumpTo(diagnostic: Diagnostic): void {
    const { from, to } = rangeOf(diagnostic, this.view.state.doc);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}

/** The word that a diagnostic points at. Its column counts code points; CodeMirror, UTF-16 units. */
export function rangeOf({ line, column }: Diagnostic, doc: Text): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(line ?? 1, doc.lines));
  const start = [...text].slice(0, (column ?? 1) - 1).join("").length;
  const word = /^(?:\w+|--.*|.)/u.exec(text.slice(start))?.[0] ?? "";
  return { from: from + start, to: from + start + word.length };
}

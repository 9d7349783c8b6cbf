import { defaultKeymap } from "@codemirror/commands";
import { lintGutter, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Diagnostic } from "../../api/types";
import type { Grammar } from "../../model/grammar";
import { completion } from "./completion/completion";
import { direction } from "./direction";
import { highlighting } from "./highlight";
import { replacesText } from "./pasting";

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--accent)", padding: "var(--space-2) 0" },
  ".cm-line": { paddingLeft: "var(--space-3)" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--muted)", border: "none" },
  ".cm-tooltip": { background: "var(--raised)", border: "1px solid var(--line)", maxWidth: "60ch" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    fontFamily: "inherit",
    fontSize: "var(--text-small)",
    maxWidth: "min(60ch, 85vw)",
  },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-completionDetail": { fontStyle: "normal", opacity: "0.8" },
});

const fromOutside = Annotation.define<boolean>();

/** CodeMirror, in the terms that the studio needs. The draft keeps the history. */
export class TextEditor {
  private readonly view: EditorView;
  private readonly lock = new Compartment();

  /** `whole` is true for a change that is a step by itself, such as a paste. It starts at `offset`. */
  constructor(
    parent: HTMLElement,
    grammar: Grammar,
    onChange: (text: string, whole: boolean, offset: number) => void,
  ) {
    this.view = new EditorView({
      parent,
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightSpecialChars(),
        highlighting,
        direction,
        completion(grammar),
        theme,
        EditorView.cspNonce.of(
          document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? "",
        ),
        this.lock.of([]),
        keymap.of([{ key: "Escape", run: leave }, ...defaultKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Fortress text", tabindex: "0" }),
        EditorView.domEventHandlers({ paste: pasteWholeFile }),
        EditorView.updateListener.of(({ changes, docChanged, state, transactions }) => {
          if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
          const whole = transactions.some((change) => change.isUserEvent("input.paste"));
          let offset = state.doc.length;
          changes.iterChangedRanges((from) => {
            offset = Math.min(offset, from);
          });
          onChange(state.doc.toString(), whole, offset);
        }),
      ],
    });
  }

  /** Null keeps the old text in sight, but locked, until the new one is known. */
  show(text: string | null): void {
    const { state } = this.view;
    if (state.readOnly !== (text === null)) {
      this.view.dispatch({
        effects: this.lock.reconfigure(EditorState.readOnly.of(text === null)),
      });
    }
    const changes =
      text !== null && difference(state.doc.toString(), state.toText(text).toString());
    if (!changes) return;
    const selection = { anchor: changes.from };
    this.view.dispatch({
      changes,
      selection,
      annotations: fromOutside.of(true),
      scrollIntoView: this.view.hasFocus,
    });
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

  reveal(offset: number): void {
    const place = Math.min(offset, this.view.state.doc.length);
    this.view.dispatch({ effects: EditorView.scrollIntoView(place) });
  }

  destroy(): void {
    this.view.destroy();
  }
}

function leave({ contentDOM, compositionStarted }: EditorView): boolean {
  if (compositionStarted) return false;
  contentDOM.blur();
  return true;
}

/** A whole fortress pasted into the middle of another could only make errors. */
function pasteWholeFile({ clipboardData }: ClipboardEvent, view: EditorView): boolean {
  const insert = view.state.toText(clipboardData?.getData("text/plain") ?? "");
  const { doc, selection } = view.state;
  const rest = doc.sliceString(0, selection.main.from) + doc.sliceString(selection.main.to);
  if (!replacesText(insert.toString(), rest)) return false;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: insert.length },
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}

/** The one stretch to replace, so that the view stays where it was. Null if they are the same. */
function difference(
  old: string,
  text: string,
): { from: number; to: number; insert: string } | null {
  if (old === text) return null;
  let from = 0;
  let tail = 0;
  while (old[from] === text[from]) from++;
  const room = Math.min(old.length, text.length) - from;
  while (tail < room && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** The word that a diagnostic points at. Its column counts code points; CodeMirror, UTF-16 units. */
export function rangeOf({ line, column }: Diagnostic, doc: Text): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(line ?? 1, doc.lines));
  const start = [...text].slice(0, (column ?? 1) - 1).join("").length;
  const word = /^(?:\w+|--.*|.)/u.exec(text.slice(start))?.[0] ?? "";
  return { from: from + start, to: from + start + word.length };
}

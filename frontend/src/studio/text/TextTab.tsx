import { useEffect, useLayoutEffect, useRef } from "react";
import type { Fortress } from "../../api/types";
import type { Grammar } from "../../model/grammar";
import { required } from "../../model/required";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { useChecks } from "../checks/checks";
import { checkOnServer, runnableIn } from "../checks/useCompiled";
import { useDraftEditor, useDraftState, useTyped } from "../draft/hooks";
import { FORTRESS_FILES } from "../formats/files";
import { replaceText } from "../opening/opening";
import { DownloadButton } from "../sharing/DownloadButton";
import { Console, summary } from "./Console";
import { TextEditor } from "./textEditor";
import "./text.css";

export function TextTab({ grammar, buttons = true }: { grammar: Grammar; buttons?: boolean }) {
  const draftEditor = useDraftEditor();
  const typed = useTyped();
  const { text, onText, onFortress } = useChecks();
  const undone = useDraftState((state) => state.undone);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<TextEditor>(null);
  const diverged = typed?.standing === "diverged";
  const diagnostics = onText?.source === text ? onText.compiled?.diagnostics : undefined;

  useLayoutEffect(() => {
    const onChange = (edited: string, whole: boolean, offset: number) =>
      draftEditor.type(edited, whole ? undefined : "typing", offset);
    editor.current = new TextEditor(required(host.current), grammar, onChange);
    return () => editor.current?.destroy();
  }, [draftEditor, grammar]);
  useLayoutEffect(() => editor.current?.show(text), [text]);
  useEffect(() => {
    if (text !== null && undone?.offset !== undefined) editor.current?.reveal(undone.offset);
  }, [text, undone]);
  useEffect(() => {
    if (diagnostics) editor.current?.mark(diagnostics);
  }, [diagnostics]);

  function applyText(source: string, fortress: Fortress) {
    draftEditor.notify(null);
    draftEditor.apply(source, fortress);
  }

  function saveAndLeave(source: string, fortress: Fortress) {
    applyText(source, fortress);
    draftEditor.show({ tab: "Entities" });
  }

  async function validate(save?: typeof applyText) {
    const result = await checkOnServer(text ?? "");
    const fortress = runnableIn(result);
    if (fortress && save) return save(result.source, fortress);
    const error = result.compiled?.diagnostics.find(({ severity }) => severity === "error");
    if (error) editor.current?.jumpTo(error);
    const valid =
      fortress && `Valid, with ${counted(fortress.entities.length, "entity", "entities")}.`;
    draftEditor.notify({
      message: valid ?? (save ? "Not saved to the visual editors. " : "") + summary(result),
    });
  }

  return (
    <div className="writing">
      <div className="chips small" hidden={!buttons}>
        <Button className="chip" disabled={text === null} onClick={() => validate()}>
          Validate
        </Button>
        <Button className="chip" disabled={text === null} onClick={() => validate(saveAndLeave)}>
          Save to the visual editors
        </Button>
        <FileButton
          className="chip push"
          accept={FORTRESS_FILES}
          onFile={(file) => replaceText(draftEditor, file)}
        >
          Open a file
        </FileButton>
        <DownloadButton className="chip" />
      </div>
      {diverged && (
        <div className="notice chips small">
          <p>
            This text is not in use. Using it discards the changes that you made in the other tabs.
          </p>
          <Button className="button primary" onClick={() => validate(applyText)}>
            Use this text
          </Button>
          <Button onClick={() => draftEditor.type(null)}>Discard it</Button>
        </div>
      )}
      <div ref={host} className="text-editor panel" />
      <Console
        result={text === null && onFortress?.failure ? onFortress : onText}
        unused={diverged}
        onPick={(found) => editor.current?.jumpTo(found)}
      />
    </div>
  );
}

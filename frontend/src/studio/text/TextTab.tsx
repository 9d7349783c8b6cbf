import { useEffect, useLayoutEffect, useRef } from "react";
import type { Fortress } from "../../api/types";
import { present } from "../../model/present";
import { counted } from "../../model/wording";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useChecks } from "../checks/checks";
import { runnableIn, verdictOn } from "../checks/useCompiled";
import { useDesk, useDeskState, useTyped } from "../draft/hooks";
import { replaceText } from "../draft/opening";
import { FORTRESS_FILES } from "../files";
import { DownloadButton } from "../sharing/DownloadButton";
import { Console, summary } from "./Console";
import type { Grammar } from "./completion";
import { Editor } from "./editor";
import "./text.css";

export function TextTab({ grammar, buttons = true }: { grammar: Grammar; buttons?: boolean }) {
  const [desk, typed] = [useDesk(), useTyped()];
  const { text, onText, onFortress } = useChecks();
  const undone = useDeskState((state) => state.undone);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const diverged = typed?.standing === "diverged";
  const diagnostics = onText?.source === text ? onText.compiled?.diagnostics : undefined;

  useLayoutEffect(() => {
    const onChange = (edited: string, whole: boolean, offset: number) =>
      desk.type(edited, whole ? undefined : "typing", offset);
    editor.current = new Editor(present(host.current), grammar, onChange);
    return () => editor.current?.destroy();
  }, [desk, grammar]);
  useLayoutEffect(() => editor.current?.show(text), [text]);
  useEffect(() => {
    if (text !== null && undone?.offset !== undefined) editor.current?.reveal(undone.offset);
  }, [text, undone]);
  useEffect(() => diagnostics && editor.current?.mark(diagnostics), [diagnostics]);

  function applyText(source: string, fortress: Fortress) {
    desk.tell(null);
    desk.apply(source, fortress);
  }

  function saveAndLeave(source: string, fortress: Fortress) {
    applyText(source, fortress);
    desk.show({ tab: "Entities" });
  }

  async function validate(save?: typeof applyText) {
    const verdict = await verdictOn(text ?? "");
    const fortress = runnableIn(verdict);
    if (fortress && save) return save(verdict.source, fortress);
    const error = verdict.compiled?.diagnostics.find(({ severity }) => severity === "error");
    if (error) editor.current?.jumpTo(error);
    const valid =
      fortress && `Valid, with ${counted(fortress.entities.length, "entity", "entities")}.`;
    desk.tell({
      message: valid ?? (save ? "Not saved to the visual editors. " : "") + summary(verdict),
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
          onFile={(file) => replaceText(desk, file)}
        >
          Open a file
        </FileButton>
        <DownloadButton className="chip" />
      </div>
      {diverged && (
        <div className="notice chips small">
          <p>This text is not in use. Using it takes back your changes in the other tabs.</p>
          <Button className="button primary" onClick={() => validate(applyText)}>
            Use this text
          </Button>
          <Button onClick={() => desk.type(null)}>Discard it</Button>
        </div>
      )}
      <div ref={host} className="text-editor panel" />
      <Console
        verdict={text === null && onFortress?.failure ? onFortress : onText}
        unused={diverged}
        onPick={(found) => editor.current?.jumpTo(found)}
      />
    </div>
  );
}

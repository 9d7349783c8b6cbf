import type { ReactNode } from "react";
import type { Fortress } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { Dialog } from "../../ui/dialogs/Dialog";
import { newDraft } from "../draft/draft";
import { FORTRESS_FILES } from "../formats/files";
import "./drafts.css";
import { useDraftEditor } from "../draft/hooks";
import { openExample, openFile, openTutorial, type StudioData } from "./opening";

interface NewDialogProps {
  data: StudioData;
  onSurprise: () => void;
  onClose: () => void;
}

export function NewDialog({ data, onSurprise, onClose }: NewDialogProps) {
  const draftEditor = useDraftEditor();

  function start(name: string, picture: ReactNode, open: () => unknown) {
    const onClick = () => {
      onClose();
      open();
    };
    return (
      <Button className="start small" onClick={onClick}>
        <span className="screen" aria-hidden="true">
          {picture}
        </span>
        {name}
      </Button>
    );
  }

  const fresh = (name: string, fortress: Fortress) =>
    start(name, <StartingMap fortress={fortress} />, () => draftEditor.open(newDraft(fortress)));

  function onFile(file: File) {
    onClose();
    void openFile(draftEditor, file, data.blank);
  }

  return (
    <Dialog title="Start a new draft" className="wide" onClose={onClose}>
      <div className="form">
        <p className="chips small">
          <span className="muted">Your other drafts stay as they are.</span>
          <FileButton className="chip push" accept={FORTRESS_FILES} onFile={onFile}>
            Open a file
          </FileButton>
        </p>
        <ul className="starts">
          <li>{fresh("A small pond", data.starter)}</li>
          <li>{fresh("Blank", data.blank)}</li>
          <li>{start("Surprise me", <span className="mystery">?</span>, onSurprise)}</li>
          <li>
            {start("The tutorial", <span className="mystery">1 2 3</span>, () =>
              openTutorial(draftEditor, data.blank),
            )}
          </li>
          {data.examples.map(({ id, name }) => (
            <li key={id}>
              {start(name, <img src={`/f/${id}/map.svg?view=true`} alt="" />, () =>
                openExample(draftEditor, id),
              )}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

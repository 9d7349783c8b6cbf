import type { ReactNode } from "react";
import type { Fortress } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { FORTRESS_FILES } from "../files";
import { newDraft } from "./draft";
import "./drafts.css";
import { useDesk } from "./hooks";
import { openExample, openFile, openTutorial, type Supplies } from "./opening";

interface NewDialogProps {
  supplies: Supplies;
  onSurprise: () => void;
  onClose: () => void;
}

export function NewDialog({ supplies, onSurprise, onClose }: NewDialogProps) {
  const desk = useDesk();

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
    start(name, <StartingMap fortress={fortress} />, () => desk.open(newDraft(fortress)));

  function onFile(file: File) {
    onClose();
    void openFile(desk, file, supplies.blank);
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
          <li>{fresh("A small pond", supplies.starter)}</li>
          <li>{fresh("Blank", supplies.blank)}</li>
          <li>{start("Surprise me", <span className="mystery">?</span>, onSurprise)}</li>
          <li>
            {start("The tutorial", <span className="mystery">1 2 3</span>, () =>
              openTutorial(desk, supplies.blank),
            )}
          </li>
          {supplies.examples.map(({ id, name }) => (
            <li key={id}>
              {start(name, <img src={`/f/${id}/map.svg`} alt="" />, () => openExample(desk, id))}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

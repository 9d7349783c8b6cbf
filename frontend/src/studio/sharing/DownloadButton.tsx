import { useState } from "react";
import { titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { checkOnServer } from "../checks/useCompiled";
import { useDraftEditor } from "../draft/hooks";
import { saveTextFile } from "../formats/files";

interface DownloadButtonProps {
  className: string;
  /** The fortress on the board, whatever has been typed. */
  ofBoard?: boolean;
}

/** The draft as a file: what the Text tab holds, errors and all. */
export function DownloadButton({ className, ofBoard = false }: DownloadButtonProps) {
  const draftEditor = useDraftEditor();
  const [failure, setFailure] = useState("");

  async function download() {
    const { fortress, typed } = draftEditor.draft;
    const result = typed && !ofBoard ? null : await checkOnServer(fortress);
    const text = result ? result.compiled?.text : typed?.text;
    if (typeof text === "string") saveTextFile(titleOf(fortress), text);
    setFailure(
      typeof text === "string"
        ? ""
        : (result?.failure?.message ?? "This draft cannot be written as a file."),
    );
  }

  return (
    <>
      {failure && (
        <span role="alert" className="small" data-severity="error">
          {failure}
        </span>
      )}
      <Button className={className} onClick={download}>
        {ofBoard ? "Download the board's version" : "Download"}
      </Button>
    </>
  );
}

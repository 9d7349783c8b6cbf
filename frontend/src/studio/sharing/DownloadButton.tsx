import { useState } from "react";
import { titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useServerReturn } from "../../ui/hooks/useServerReturn";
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
  useServerReturn(failure, () => setFailure(""));

  function save(text: string) {
    saveTextFile(titleOf(draftEditor.fortress), text);
    setFailure("");
  }

  async function download() {
    const { fortress, typed } = draftEditor.draft;
    if (typed && !ofBoard) return save(typed.text);
    const result = await checkOnServer(fortress);
    const text = result.compiled?.text;
    if (typeof text === "string") save(text);
    else setFailure(result.failure?.message ?? "This draft cannot be written as a file.");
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

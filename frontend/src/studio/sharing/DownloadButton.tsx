import { useState } from "react";
import { titleOf } from "../../model/wording";
import { Button } from "../../ui/Button";
import { verdictOn } from "../checks/useCompiled";
import { useDesk } from "../draft/hooks";
import { saveTextFile } from "../files";

/** The draft as a file: what the Text tab holds, if `asTyped`, and otherwise the fortress. */
export function DownloadButton({
  className,
  asTyped = false,
}: {
  className: string;
  asTyped?: boolean;
}) {
  const desk = useDesk();
  const [failure, setFailure] = useState("");

  async function download() {
    const { fortress, typed } = desk.draft;
    const verdict =
      typed && (asTyped || typed.standing === "applied") ? null : await verdictOn(fortress);
    const text = verdict ? verdict.compiled?.text : typed?.text;
    if (typeof text === "string") saveTextFile(titleOf(fortress), text);
    setFailure(
      typeof text === "string"
        ? ""
        : (verdict?.failure?.message ?? "This draft cannot be written as a file."),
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
        Download
      </Button>
    </>
  );
}

import { type ReactNode, useEffect, useState } from "react";
import { saveFile } from "../browser/saving";
import { Button } from "./Button";

interface SaveButtonProps {
  fileName: string;
  className?: string;
  children: ReactNode;
  /** Rejects with a message that is fit to show. */
  make: (signal: AbortSignal) => Promise<Blob>;
}

/** For a file that takes a while to make. A second press, or leaving, gives it up. */
export function SaveButton({ fileName, className, children, make }: SaveButtonProps) {
  const [job, setJob] = useState<AbortController | null>(null);
  const [failure, setFailure] = useState("");
  useEffect(() => () => job?.abort(), [job]);

  async function start() {
    const started = new AbortController();
    setJob(started);
    setFailure("");
    const result = await make(started.signal).catch((error: Error) => error);
    if (started.signal.aborted) return;
    setJob(null);
    if (result instanceof Blob) saveFile(fileName, result);
    else setFailure(result.message);
  }

  return (
    <>
      <Button className={className} onClick={job ? () => setJob(null) : start}>
        {job ? "Cancel…" : children}
      </Button>
      {failure && (
        <span role="alert" className="small" data-severity="error">
          {failure}
        </span>
      )}
    </>
  );
}

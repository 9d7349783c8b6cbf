import { type ChangeEvent, useRef } from "react";
import { readTextFile } from "./files";

interface OpenButtonProps {
  onOpen: (text: string, name: string) => void;
  onFailure: (message: string) => void;
}

export function OpenButton({ onOpen, onFailure }: OpenButtonProps) {
  const input = useRef<HTMLInputElement>(null);

  function open({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    target.value = "";
    if (!file) return;
    readTextFile(file).then(
      (text) => onOpen(text, file.name),
      (failure: Error) => onFailure(failure.message),
    );
  }

  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        Open a file
      </button>
      <input ref={input} type="file" accept=".txt,text/plain" hidden onChange={open} />
    </>
  );
}

import { type ChangeEvent, type ReactNode, useRef } from "react";
import { Button } from "../ui/Button";

interface FileButtonProps {
  className?: string;
  children: ReactNode;
  onFile: (file: File) => void;
}

export function FileButton({ className, children, onFile }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);

  function take({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Cleared, so that choosing the same file again counts as a change.
    target.value = "";
    if (file) onFile(file);
  }

  return (
    <>
      <Button className={className} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" accept=".txt,text/plain" hidden onChange={take} />
    </>
  );
}

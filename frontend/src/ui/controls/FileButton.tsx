import { type ChangeEvent, type ReactNode, useRef } from "react";
import { Button } from "./Button";

interface FileButtonProps {
  className?: string;
  accept?: string;
  children: ReactNode;
  onFile: (file: File) => void;
}

export function FileButton({
  className,
  accept = ".txt,text/plain",
  children,
  onFile,
}: FileButtonProps) {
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
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

import { useRef, useState } from "react";
import { Button } from "./Button";
import { copyText } from "./clipboard";

interface CopyFieldProps {
  label: string;
  text: string;
  /** It is what its dialog is mainly for. */
  main?: boolean;
}

export function CopyField({ label, text, main = false }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy() {
    field.current?.select();
    setOutcome((await copyText(text)) ? "Copied." : "It is selected: copy it yourself.");
  }

  return (
    <div className="copy-field">
      <input
        ref={field}
        aria-label={label}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button
        className={main ? "button primary" : "button"}
        aria-label={`Copy ${label.toLowerCase()}`}
        data-first={main || undefined}
        onClick={copy}
      >
        Copy
      </Button>
      <span role="status" className="small">
        {outcome}
      </span>
    </div>
  );
}

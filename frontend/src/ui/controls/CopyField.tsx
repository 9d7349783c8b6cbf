import { useEffect, useRef, useState } from "react";
import { copyText } from "../browser/clipboard";
import { Button } from "./Button";
import "./copyField.css";

interface CopyFieldProps {
  label: string;
  /** Empty while it is being made: a press of Copy then waits for it. */
  text: string;
  /** It is what its dialog is mainly for. */
  main?: boolean;
}

export function CopyField({ label, text, main = false }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; words: string } | null>(null);
  const [asked, setAsked] = useState(false);

  useEffect(() => {
    if (!asked || !text) return;
    setAsked(false);
    field.current?.select();
    void copyText(text).then((copied) =>
      setOutcome({ text, words: copied ? "Copied." : "It is selected: copy it yourself." }),
    );
  }, [asked, text]);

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
        onClick={() => setAsked(true)}
      >
        Copy
      </Button>
      <span role="status" className="small">
        {outcome?.text === text && outcome.words}
      </span>
    </div>
  );
}

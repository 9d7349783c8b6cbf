import { useState } from "react";
import { tidy } from "../../../model/characters";
import { PLACEHOLDER, SAYABLE, valueIn } from "../../../model/phrases";
import { folded } from "../../../model/phraseValidation";
import { LIMITS, type Slot } from "../../../model/vocabulary";
import { TextField } from "../../../ui/controls/fields";
import type { LineEditor, Position } from "./lineEditor";

interface SpeechFieldProps {
  editor: LineEditor;
  position: Position;
  slot: Slot;
}

/** What is said. Braces round a name that is no number become brackets, so no typing is lost. */
export function SpeechField({ editor, position, slot }: SpeechFieldProps) {
  const text = `${valueIn(editor.term(position), slot.field)}`;
  const [typed, setTyped] = useState<string | null>(null);
  const names = [...editor.machine.offers().scope.numbers, ...SAYABLE];
  const known = (name: string) => names.find((one) => folded(one) === folded(name));
  const strange = [...(typed ?? "").matchAll(PLACEHOLDER)].find(([, name = ""]) => !known(name));
  const read = (words: string) =>
    tidy(words).replace(PLACEHOLDER, (_, name) => (known(name) ? `{${known(name)}}` : `(${name})`));
  return (
    <>
      <TextField
        aria-label="What it says"
        title="A number's name in braces, such as {ticks}, stands for its value."
        maxLength={LIMITS.said}
        style={{ width: `${Math.max(8, (typed ?? text).length) + 3}ch` }}
        value={text}
        read={read}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlurCapture={() => setTyped(null)}
        onEdit={(words) => editor.type(position, slot, words)}
      />
      {strange && (
        <small data-severity="error" role="status">
          {" "}
          (no number is called <bdi>{strange[1]}</bdi>)
        </small>
      )}
    </>
  );
}

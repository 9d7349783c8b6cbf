/** Fields whose every keystroke is an edit, yet which keep what is half typed. */
import { type ComponentProps, type KeyboardEvent, type SyntheticEvent, useState } from "react";
import { historyKey, isComposing, leaveToInputMethod } from "../input/keys";

interface Binding<Value> {
  value: Value;
  onEdit: (value: Value) => void;
}

type Field = HTMLInputElement | HTMLTextAreaElement;
type InputProps = Omit<ComponentProps<"input">, "value" | "onChange">;

/** `read` gives undefined for text that is no value yet. */
function useTyping<Value>(
  { value, onEdit }: Binding<Value>,
  read: (text: string) => Value | undefined,
) {
  const [typed, setTyped] = useState<{ text: string; before: Value } | null>(null);
  // What an input method shows before its user has chosen is no value yet.
  const [composing, setComposing] = useState(false);
  const meant = typed ? read(typed.text) : value;
  // Once the edit is made, going back to what stood before is an Undo, and no longer a refusal.
  if (typed && typed.before !== value)
    setTyped(meant === value ? { ...typed, before: value } : null);
  const current = typed && (meant === value || typed.before === value) ? typed : null;
  const invalid = current !== null && meant !== value && !composing;

  function take(text: string, settled: boolean) {
    setTyped({ text, before: value });
    const edited = settled ? read(text) : undefined;
    if (edited !== undefined && edited !== value) onEdit(edited);
  }

  return {
    value: current?.text ?? String(value),
    "aria-invalid": invalid,
    onChange: ({ currentTarget }: SyntheticEvent<Field>) => take(currentTarget.value, !composing),
    onCompositionStart: () => setComposing(true),
    onCompositionEnd({ currentTarget }: SyntheticEvent<Field>) {
      setComposing(false);
      take(currentTarget.value, true);
    },
    onBlur: () => setTyped(null),
    onKeyDown({ nativeEvent: event, currentTarget }: KeyboardEvent<Field>) {
      if (isComposing(event)) return leaveToInputMethod(event);
      if (event.key === "Escape") currentTarget.blur();
      // In a form, the browser undoes the typing.
      if (!historyKey(event) || currentTarget.form) return;
      setTyped(null);
      // Text that never became a value is in no history, so dropping it is the whole undo.
      if (invalid) event.preventDefault();
    },
  };
}

interface TextFieldProps extends Binding<string> {
  read: (text: string) => string | undefined;
}

export function TextField({ value, onEdit, read, ...props }: TextFieldProps & InputProps) {
  return <input dir="auto" autoComplete="off" {...props} {...useTyping({ value, onEdit }, read)} />;
}

export function TextArea({
  value,
  onEdit,
  read,
  ...props
}: TextFieldProps & Pick<ComponentProps<"textarea">, "maxLength" | "placeholder" | "rows">) {
  return <textarea dir="auto" {...props} {...useTyping({ value, onEdit }, read)} />;
}

export function NumberField({
  value,
  onEdit,
  bounds: [least = 0, greatest = 0],
  ...props
}: Binding<number> & { bounds: readonly number[] } & InputProps) {
  const typing = useTyping({ value, onEdit }, (text) => {
    const n = /^-?\d+$/.test(text) ? Number(text) || 0 : Number.NaN;
    return least <= n && n <= greatest ? n : undefined;
  });
  const range = `${least.toLocaleString("en")} to ${greatest.toLocaleString("en")}`;
  const style = { width: `${Math.max(2, typing.value.length) + 2}ch` };
  return (
    <>
      <input
        type="number"
        min={least}
        max={greatest}
        style={style}
        onFocus={({ target }) => target.select()}
        {...props}
        {...typing}
        onBlur={({ target: { valueAsNumber: typed } }) => {
          // Or else 150 would leave 15, and -150 leave -15: the last part that was in range.
          if (typed > greatest) onEdit(greatest);
          if (least < 0 && typed < least) onEdit(least);
          typing.onBlur();
        }}
      />
      {typing["aria-invalid"] && <small data-severity="error"> ({range})</small>}
    </>
  );
}

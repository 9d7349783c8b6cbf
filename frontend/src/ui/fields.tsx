/** Fields whose every keystroke is an edit, yet which keep what is half typed. */
import { type ChangeEvent, type ComponentProps, type KeyboardEvent, useState } from "react";

interface Binding<Value> {
  value: Value;
  onEdit: (value: Value) => void;
}

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange">;

/** `read` gives undefined for text that is no value yet. */
function useTyping<Value>(
  { value, onEdit }: Binding<Value>,
  read: (text: string) => Value | undefined,
) {
  const [typed, setTyped] = useState<{ text: string; before: Value } | null>(null);
  const meant = typed ? read(typed.text) : value;
  // If the value is neither what was typed nor what stood before, Undo has changed it.
  const current = typed && (meant === value || typed.before === value) ? typed : null;
  return {
    value: current?.text ?? String(value),
    "aria-invalid": current !== null && meant !== value,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped({ text: target.value, before: value });
      const edited = read(target.value);
      if (edited !== undefined && edited !== value) onEdit(edited);
    },
    onBlur: () => setTyped(null),
    onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
      if (key === "Escape") currentTarget.blur();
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
    const n = /^\d+$/.test(text) ? Number(text) : Number.NaN;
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
          // Or else 150 would leave 15, the last part of it that was in range.
          if (typed > greatest) onEdit(greatest);
          typing.onBlur();
        }}
      />
      {typing["aria-invalid"] && <small data-severity="error"> ({range})</small>}
    </>
  );
}

import { type ReactNode, useId } from "react";

interface OptionsProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, content: ReactNode])[];
  chosen: Value;
  className?: string;
  onChoose: (value: Value) => void;
}

/** Radio buttons that look like a row of keys. */
export function Options<Value extends string | number>(props: OptionsProps<Value>) {
  const { label, options, chosen, className = "", onChoose } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={`options ${className}`}>
      {options.map(([value, content]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {content}
        </label>
      ))}
    </div>
  );
}

interface CheckProps {
  label: string;
  meaning: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, meaning, checked, onChange }: CheckProps) {
  return (
    <label className="check" title={meaning}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

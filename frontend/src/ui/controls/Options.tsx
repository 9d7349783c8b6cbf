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

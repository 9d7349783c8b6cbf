interface SelectProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

/** The browser's own list, for values of any type. */
export function Select<Value>({ label, options, chosen, onChoose }: SelectProps<Value>) {
  return (
    <select
      aria-label={label}
      value={options.findIndex(([value]) => value === chosen)}
      onChange={({ target }) => {
        const option = options[target.selectedIndex];
        if (option) onChoose(option[0]);
      }}
    >
      {options.map(([value, text], place) => (
        <option key={String(value)} value={place}>
          {text}
        </option>
      ))}
    </select>
  );
}

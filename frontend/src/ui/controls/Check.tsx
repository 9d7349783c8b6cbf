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

import type { KeyboardEvent } from "react";
import { ARROWS } from "../../ui/input/arrows";

interface TabsProps<Name extends string> {
  names: readonly Name[];
  selected: Name;
  panelId: string;
  onSelect: (name: Name) => void;
}

/** Arrows move between the tabs, and Enter or Space opens one. */
export function Tabs<Name extends string>({ names, selected, panelId, onSelect }: TabsProps<Name>) {
  function moveFocus(event: KeyboardEvent<HTMLElement>, from: number) {
    const step = ARROWS[event.key]?.x;
    if (!step) return;
    event.preventDefault();
    const tabs = event.currentTarget.parentElement?.querySelectorAll("button");
    tabs?.[(from + step + names.length) % names.length]?.focus();
  }

  return (
    <div className="tabs" role="tablist" aria-label="Studio">
      {names.map((name, number) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === selected}
          aria-controls={panelId}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
          onKeyDown={(event) => moveFocus(event, number)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

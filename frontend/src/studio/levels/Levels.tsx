import { type KeyboardEvent, useId, useRef, useState } from "react";
import { levelsOf } from "../../model/map";
import { Button } from "../../ui/controls/Button";
import { isComposing } from "../../ui/input/keys";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { addLevel } from "../edits/grid/levels";
import { LevelCard } from "./LevelCard";
import { LevelDetails } from "./LevelDetails";
import "./levels.css";
import { useShownLevel } from "./useShownLevel";

/** The list of levels. Its height never changes by itself, since the map is under it. */
export function Levels() {
  const draftEditor = useDraftEditor();
  const levels = levelsOf(useFortress());
  const { number } = useShownLevel();
  const group = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);

  function add() {
    if (draftEditor.edit((old) => addLevel(old, number))) draftEditor.show({ level: number + 1 });
  }

  function closeOnEscape({ nativeEvent: event }: KeyboardEvent) {
    if (!open || event.key !== "Escape" || isComposing(event)) return;
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <section className="levels small" aria-label="Levels" onKeyDown={closeOnEscape}>
      <div role="radiogroup" aria-label="Level on show" className="options level-strip">
        {[...levels.entries()].map(([place, { name }]) => (
          <LevelCard
            key={place}
            group={group}
            number={place + 1}
            name={name}
            shown={place + 1 === number}
          />
        ))}
      </div>
      <div className="level-buttons">
        <Button className="chip" onClick={add}>
          + New level
        </Button>
        <Button ref={opener} className="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
          This level <span aria-hidden="true">{open ? "▴" : "▾"}</span>
        </Button>
      </div>
      {open && <LevelDetails />}
    </section>
  );
}

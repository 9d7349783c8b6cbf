import { type SubmitEvent, useState } from "react";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { NumberField, TextArea, TextField } from "../../ui/controls/fields";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { copyLevel, levelCount, moveLevel, removeLevel } from "../edits/grid/levels";
import { useShownLevel } from "./useShownLevel";

/** With more, a level may be too far from its place to get there by steps. */
const FEW = 5;

/** The name, notes and place of the level on show. */
export function LevelDetails() {
  const draftEditor = useDraftEditor();
  const count = levelCount(useFortress());
  const { level, number, edit } = useShownLevel();
  const text = (key: "name" | "notes") => ({
    "aria-label": `Level's ${key}`,
    value: level[key],
    maxLength: LIMITS[key],
    read: tidy,
    onEdit: (value: string) => edit((old) => ({ ...old, [key]: value }), key),
  });

  function move(to: number) {
    if (to < 1 || to > count) return;
    if (draftEditor.edit((old) => moveLevel(old, number, to))) draftEditor.show({ level: to });
  }

  function copy() {
    if (draftEditor.edit((old) => copyLevel(old, number))) draftEditor.show({ level: number + 1 });
  }

  function remove() {
    if (!draftEditor.edit((old) => removeLevel(old, number))) return;
    const comments = draftEditor.state.notice?.message ?? "";
    draftEditor.show({ level: Math.min(number, count - 1) });
    draftEditor.notify(draftEditor.undoable(`Level ${number} was deleted. ${comments}`.trim()));
  }

  // Not `disabled`, which would drop the keyboard's focus at the end of the list.
  return (
    <div className="level-details panel">
      <TextField key={`name ${number}`} placeholder="The level's name" {...text("name")} />
      <TextArea key={`notes ${number}`} rows={1} placeholder="Its notes" {...text("notes")} />
      <div className="chips">
        <Button className="chip" aria-disabled={number === 1} onClick={() => move(number - 1)}>
          Earlier
        </Button>
        <Button className="chip" aria-disabled={number === count} onClick={() => move(number + 1)}>
          Later
        </Button>
        <Button className="chip" aria-label="Copy the level" onClick={copy}>
          Copy
        </Button>
        <Button
          className="chip"
          aria-label="Delete the level"
          aria-disabled={count === 1}
          data-once
          onClick={remove}
        >
          Delete
        </Button>
        {count > FEW && <MoveTo number={number} count={count} onMove={move} />}
      </div>
    </div>
  );
}

interface MoveToProps {
  number: number;
  count: number;
  onMove: (to: number) => void;
}

function MoveTo({ number, count, onMove }: MoveToProps) {
  const [typed, setTyped] = useState({ from: number, to: number });
  const to = typed.from === number ? typed.to : number;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onMove(to);
  }

  return (
    <form className="chips push" onSubmit={submit}>
      <NumberField
        aria-label="Place in the list"
        value={to}
        bounds={[1, count]}
        required
        onEdit={(place) => setTyped({ from: number, to: place })}
      />
      <button type="submit" className="chip">
        Move there
      </button>
    </form>
  );
}

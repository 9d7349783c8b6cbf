import { Button } from "../../ui/controls/Button";
import { below, choose } from "../../ui/dialogs/Chooser";
import { FACINGS } from "./facings";
import type { Selection } from "./useSelection";

const FACING_ROWS = [
  {
    meaning: "Turns every instance in the selection.",
    choices: FACINGS.map(({ facing, arrow }) => ({ label: `${arrow} ${facing}`, value: facing })),
  },
];

interface SelectionBarProps {
  selection: Selection;
  /** A new area is half chosen. */
  busy: boolean;
  onCarry: (what: "area" | "copy") => void;
}

export function SelectionBar({ selection, busy, onCarry }: SelectionBarProps) {
  const { area, carrying, canPaste, hasInstances } = selection;
  const idle = !area || busy;

  function carrier(label: string, what: "area" | "copy", disabled: boolean) {
    const pressed = carrying === what;
    const onClick = () => (pressed ? selection.carry(undefined) : onCarry(what));
    return (
      <Button className="chip" aria-pressed={pressed} disabled={disabled} onClick={onClick}>
        {label}
      </Button>
    );
  }

  async function face(opener: Element) {
    const facing = await choose("Face…", FACING_ROWS, below(opener));
    if (facing) selection.face(facing);
  }

  return (
    <div className="chips tool-options">
      {carrier("Move", "area", idle)}
      <Button className="chip" disabled={idle} onClick={selection.copy}>
        Copy
      </Button>
      <Button className="chip" disabled={idle} onClick={selection.cut}>
        Cut
      </Button>
      {carrier("Paste", "copy", !canPaste)}
      <Button className="chip" disabled={idle} onClick={selection.erase}>
        Erase
      </Button>
      <Button
        className="chip"
        disabled={idle || !hasInstances}
        onClick={({ currentTarget }) => face(currentTarget)}
      >
        Face
      </Button>
    </div>
  );
}

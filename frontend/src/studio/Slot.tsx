/** The parts of a sentence that can be changed in place. */
import type { ReactNode } from "react";
import { boundsOf } from "../model/vocabulary";
import type { Clause } from "../model/wording";
import { Button } from "../ui/Button";
import { below, type Spot } from "../ui/Chooser";
import { NumberField } from "../ui/fields";

interface SlotProps {
  children: ReactNode;
  onOpen: (spot: Spot) => unknown;
}

export function Slot({ children, onOpen }: SlotProps) {
  return (
    <Button
      className="slot"
      aria-haspopup="dialog"
      onClick={({ currentTarget }) => onOpen(below(currentTarget))}
    >
      {children}
    </Button>
  );
}

interface ClauseSlotProps {
  clause: Clause;
  onOpen: (spot: Spot) => unknown;
  onNumber: (n: number) => void;
}

/** Its words open a menu, and its number is a field. */
export function ClauseSlot({
  clause: { before, number, after },
  onOpen,
  onNumber,
}: ClauseSlotProps) {
  const field = number && (
    <NumberField
      aria-label={`${before}…${after}`}
      value={Number(number.value)}
      bounds={boundsOf(number.slot)}
      onEdit={onNumber}
    />
  );
  return (
    <>
      {!before && field}
      <Slot onOpen={onOpen}>{before.trimEnd() || after}</Slot>
      {before && field && (
        <>
          {" "}
          {field}
          {after}
        </>
      )}
    </>
  );
}

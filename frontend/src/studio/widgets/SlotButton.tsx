/** The parts of a sentence that can be changed in place. */
import type { ReactNode } from "react";
import { boundsOf } from "../../model/vocabulary";
import type { Clause } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { NumberField } from "../../ui/controls/fields";
import { below, type Spot } from "../../ui/dialogs/Chooser";

interface SlotButtonProps {
  children: ReactNode;
  onOpen: (spot: Spot) => unknown;
}

export function SlotButton({ children, onOpen }: SlotButtonProps) {
  return (
    <Button
      className="slot"
      aria-haspopup="dialog"
      data-once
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
      <SlotButton onOpen={onOpen}>{before.trimEnd() || after}</SlotButton>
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

import { present } from "../../model/present";
import type { Desk } from "../draft/desk";
import { sideEffects } from "../draft/effects";
import { addBehaviour } from "../edits/behaviours";

/** Adds it, and says what else that did. `self` and `target` are numbers in the cast. */
export function giveBehaviour(desk: Desk, name: string, self: number, target: number): void {
  const before = desk.fortress;
  desk.tell(null);
  if (!desk.edit((fortress) => addBehaviour(fortress, name, self, target))) {
    if (!desk.state.notice) desk.tell({ message: "It does that already." });
    return;
  }
  const after = desk.fortress;
  const { message, removes } = sideEffects(before, after, present(before.entities[self]).glyph);
  if (!message) return;
  const changedTarget = target !== self && after.entities[target] !== before.entities[target];
  const offer = { label: "Show them", take: () => desk.show({ entity: target }) };
  desk.tell(changedTarget && !removes ? { message, offer } : desk.undoable(message));
}

import { required } from "../../../model/required";
import { labelOf } from "../../../model/wording";
import type { DraftEditor } from "../../draft/draftEditor";
import { sideEffects } from "../../draft/effects";
import { addBehaviour, BEHAVIOURS, kindOf } from "../../edits/entities/behaviours";

/** Adds it, and says what else that did. `self` and `target` are numbers in the cast. */
export function giveBehaviour(
  draftEditor: DraftEditor,
  name: string,
  self: number,
  target: number,
): void {
  const before = draftEditor.fortress;
  const entity = required(before.entities[self]);
  if (BEHAVIOURS[name]?.steers && kindOf(entity) === "played") {
    draftEditor.notify({ message: `The player decides where ${labelOf(entity)} goes.` });
    return;
  }
  draftEditor.notify(null);
  if (!draftEditor.edit((fortress) => addBehaviour(fortress, name, self, target))) {
    if (!draftEditor.state.notice) draftEditor.notify({ message: "It does that already." });
    return;
  }
  const after = draftEditor.fortress;
  const { message, removes } = sideEffects(before, after, entity.glyph);
  if (!message) return;
  const changedTarget = target !== self && after.entities[target] !== before.entities[target];
  const offer = {
    label: "Show them",
    take: () => draftEditor.show({ entity: target, drawing: false }),
  };
  draftEditor.notify(
    changedTarget && !removes ? { message, offer } : draftEditor.undoable(message),
  );
}

import type { Fortress } from "../../../api/types";
import { required } from "../../../model/required";
import { hasNewRules } from "../../../model/version";
import { labelOf } from "../../../model/wording";
import type { Spot } from "../../../ui/dialogs/Chooser";
import type { DraftEditor } from "../../draft/draftEditor";
import { sideEffects } from "../../draft/effects";
import { addBehaviour, kindOf } from "../../edits/behaviours/adding";
import { BEHAVIOURS } from "../../edits/behaviours/table";
import { askToLeaveClassic } from "./askToLeaveClassic";

/** Adds it, and says what else that did. `self` and `target` are numbers in the cast. */
export async function giveBehaviour(
  draftEditor: DraftEditor,
  name: string,
  self: number,
  target: number,
  spot: Spot,
): Promise<void> {
  const before = draftEditor.fortress;
  const entity = required(before.entities[self]);
  if (BEHAVIOURS[name]?.steers && kindOf(entity) === "played") {
    draftEditor.notify({ message: `The player decides where ${labelOf(entity)} goes.` });
    return;
  }
  const add = (fortress: Fortress) => addBehaviour(fortress, name, self, target);
  const switches = before.rules === "classic" && hasNewRules(add(before));
  if (switches && !(await askToLeaveClassic(name, spot))) return;
  draftEditor.notify(null);
  if (!draftEditor.edit((old) => add(switches ? { ...old, rules: "online" } : old))) {
    if (!draftEditor.state.notice) draftEditor.notify({ message: "It does that already." });
    return;
  }
  const after = draftEditor.fortress;
  const { message, removes } = sideEffects(before, after, entity.glyph);
  if (switches) {
    draftEditor.notify(
      draftEditor.undoable(`The fortress now has online rules. ${message}`.trim()),
    );
    return;
  }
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

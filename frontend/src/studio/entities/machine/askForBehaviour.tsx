import { required } from "../../../model/required";
import { fill, labelOf } from "../../../model/wording";
import { choose, type Spot } from "../../../ui/dialogs/Chooser";
import type { DraftEditor } from "../../draft/draftEditor";
import { BEHAVIOURS } from "../../edits/behaviours/table";
import { EntityPortrait } from "../../widgets/EntityPortrait";
import { giveBehaviour } from "./giveBehaviour";

/** Asks for its target, if it has one, and gives it to the open entity. */
export async function askForBehaviour(
  draftEditor: DraftEditor,
  name: string,
  spot: Spot,
): Promise<void> {
  const { asks, other, meaning } = required(BEHAVIOURS[name]);
  const self = draftEditor.state.entity;
  if (!asks) return giveBehaviour(draftEditor, name, self, self, spot);
  const labels = draftEditor.fortress.entities.map(labelOf);
  // Its own kind comes last, as the least likely.
  const targets = [...labels.keys()].filter((number) => number !== self);
  if (!other) targets.push(self);
  if (targets.length === 0)
    return draftEditor.notify({ message: "This behaviour needs a second entity. Add one first." });
  const choices = targets.map((value) => ({
    value,
    label: required(labels[value]),
    picture: <EntityPortrait number={value} />,
  }));
  const question = fill(asks, { self: required(labels[self]) });
  const target = await choose(question, [{ meaning, choices }], spot);
  if (target !== null) await giveBehaviour(draftEditor, name, self, target, spot);
}

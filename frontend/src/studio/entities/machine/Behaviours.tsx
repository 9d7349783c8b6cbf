import { fill, labelOf } from "../../../model/wording";
import { choose, type Spot } from "../../../ui/dialogs/Chooser";
import { useDraftEditor, useDraftState, useFortress } from "../../draft/hooks";
import { BEHAVIOURS } from "../../edits/entities/behaviours";
import { CommandButton } from "../../widgets/commands";
import { EntityPortrait } from "../../widgets/EntityPortrait";
import { giveBehaviour } from "./giveBehaviour";

/** Ready-made behaviours, which ask only for their target. */
export function Behaviours() {
  const draftEditor = useDraftEditor();
  const { entities } = useFortress();
  const self = useDraftState(({ entity }) => entity);
  const labels = entities.map(labelOf);

  async function add(name: string, spot: Spot) {
    const { asks, other, meaning = "" } = BEHAVIOURS[name] ?? {};
    // Its own kind comes last, as the least likely.
    const targets = [...labels.keys()].filter((number) => number !== self);
    if (!other) targets.push(self);
    const choices = targets.map((value) => ({
      value,
      label: labels[value] ?? "",
      picture: <EntityPortrait number={value} />,
    }));
    if (choices.length === 0)
      return draftEditor.notify({
        message: "This behaviour needs a second entity. Add one first.",
      });
    const question = asks && fill(asks, { self: labels[self] ?? "" });
    const target = question ? await choose(question, [{ meaning, choices }], spot) : self;
    if (target !== null) giveBehaviour(draftEditor, name, self, target);
  }

  if (!entities[self]) return null;
  return (
    <section className="behaviours small" aria-label="Ready-made behaviours">
      <h2>
        Make <bdi>{labels[self]}</bdi>…
      </h2>
      <ul>
        {Object.entries(BEHAVIOURS).map(([label, { meaning }]) => (
          <li key={label}>
            <CommandButton command={{ label, meaning, run: (spot) => add(label, spot) }} />
            <span className="muted">{meaning}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

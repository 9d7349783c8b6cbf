import { levelsOf } from "../../model/map";
import { Options } from "../../ui/controls/Options";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useFortress, useLevel, useTyped } from "../draft/hooks";
import { Breeding } from "./Breeding";
import "./ideas.css";
import { Sparring } from "./Sparring";
import { Suggestions } from "./Suggestions";
import { Surprises } from "./Surprises";
import { Teaching } from "./teaching/Teaching";

const IDEAS = {
  "Surprise me": Surprises,
  Breed: Breeding,
  Spar: Sparring,
  "Suggest an entity": Suggestions,
  "Teach by playing": Teaching,
};
export type Idea = keyof typeof IDEAS;

interface IdeasDialogProps {
  idea: Idea;
  onIdea: (idea: Idea) => void;
  onClose: () => void;
}

export function IdeasDialog({ idea, onIdea, onClose }: IdeasDialogProps) {
  const fortress = useFortress();
  const level = useLevel();
  const levels = levelsOf(fortress);
  const isPeopled = Boolean(levels[level - 1]?.instances.length || fortress.scatter?.length);
  const usesDraft = idea !== "Surprise me";
  const possible = isPeopled || !usesDraft;
  const unapplied = (useTyped()?.standing ?? "applied") !== "applied";
  const Chosen = IDEAS[idea];
  const options = (Object.keys(IDEAS) as Idea[]).map((name) => [name, name] as const);
  return (
    <Dialog title="Ideas" className="ideas" onClose={onClose}>
      <div className="form">
        <Options
          label="Kind of idea"
          className="small"
          options={options}
          chosen={idea}
          onChoose={onIdea}
        />
        {unapplied && usesDraft && (
          <p className="notice small">
            Your typed text is not in use, so this starts from the version on the board.
          </p>
        )}
        {levels.length > 1 && usesDraft && (
          <p className="muted small">This works on level {level}, which is on the board.</p>
        )}
        {possible ? (
          <Chosen onDone={onClose} />
        ) : (
          <p className="searching muted">
            This works on your draft, and no one is on its map yet. Put someone there, or start from
            a surprise.
          </p>
        )}
      </div>
    </Dialog>
  );
}

import { useWaiting } from "../../ui/hooks/useWaiting";
import { useFortress } from "../draft/hooks";
import { useShownLevel } from "./useShownLevel";
import { useVerdict } from "./useVerdicts";
import { sentenceOn } from "./verdictWords";

/** The solver's whole sentence on the level on show. */
export function LevelVerdict() {
  const answer = useVerdict(useFortress(), useShownLevel().number, true);
  const waiting = useWaiting("the solver");
  if (answer === undefined) return null;
  return <p className="level-verdict small muted">{sentenceOn(answer, waiting)}</p>;
}

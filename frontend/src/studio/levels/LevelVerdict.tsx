import { useCompiling } from "../../ui/hooks/useCompiling";
import { useFortress } from "../draft/hooks";
import { useShownLevel } from "./useShownLevel";
import { useVerdict } from "./useVerdicts";
import { sentenceOn } from "./verdictWords";

/** The solver's whole sentence on the level on show. */
export function LevelVerdict() {
  const answer = useVerdict(useFortress(), useShownLevel().number, true);
  const compiling = useCompiling();
  if (answer === undefined) return null;
  return <p className="level-verdict small muted">{sentenceOn(answer, compiling)}</p>;
}

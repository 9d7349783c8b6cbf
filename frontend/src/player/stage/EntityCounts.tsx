import { Portrait } from "../../board/Portrait";
import { type Look, spriteOf } from "../../board/tiles";
import type { LinkedEntity } from "../../engine/linking/linked";
import type { RunState } from "../../engine/runState";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";

interface EntityCountsProps {
  state: RunState;
  look: Look;
  /** Tie each sprite to the glyph that stands for it in the text. */
  withGlyphs?: boolean;
  onPick?: (entity: LinkedEntity) => void;
}

/** Who is who on the board, and how many of each. */
export function EntityCounts({ state, look, withGlyphs = false, onPick }: EntityCountsProps) {
  return (
    <ul className="census" aria-label="Who is here">
      {state.program.entities.map((entity) => {
        const count = state.all(entity).length;
        const entry = (
          <>
            <Portrait
              definition={entity.definition}
              number={entity.number}
              look={look}
              palette={state.program.fortress.palette}
            />
            {withGlyphs && spriteOf(entity, look) && <kbd>{entity.definition.glyph}</kbd>}
            <bdi>{labelOf(entity.definition)}</bdi>
            <span className="census-count">{count}</span>
          </>
        );
        return (
          <li key={entity.number} className={count === 0 ? "muted" : undefined}>
            {onPick ? (
              <Button
                className=""
                title={count > 0 ? "X-ray the next one" : undefined}
                onClick={() => onPick(entity)}
              >
                {entry}
              </Button>
            ) : (
              entry
            )}
          </li>
        );
      })}
    </ul>
  );
}

import { Portrait } from "../board/Portrait";
import { type Look, spriteOf } from "../board/tiles";
import type { World } from "../engine/world";
import { labelOf } from "../model/wording";

interface CensusProps {
  world: World;
  look: Look;
  /** Tie each sprite to the glyph that stands for it in the text. */
  withGlyphs: boolean;
}

/** Who is who on the board, and how many of each. */
export function Census({ world, look, withGlyphs }: CensusProps) {
  return (
    <ul className="census" aria-label="Who is here">
      {world.program.entities.map((entity) => {
        const count = world.all(entity).length;
        return (
          <li key={entity.number} className={count === 0 ? "muted" : undefined}>
            <Portrait definition={entity.definition} number={entity.number} look={look} />
            {withGlyphs && spriteOf(entity, look) && <kbd>{entity.definition.glyph}</kbd>}
            <bdi>{labelOf(entity.definition)}</bdi>
            <span className="census-count">{count}</span>
          </li>
        );
      })}
    </ul>
  );
}

import { Portrait } from "../board/Portrait";
import type { Look } from "../board/tiles";
import type { World } from "../engine/world";

/** Who is who on the board, and how many of each. */
export function Census({ world, look }: { world: World; look: Look }) {
  return (
    <ul className="census" aria-label="Who is here">
      {world.program.entities.map((entity) => {
        const count = world.all(entity).length;
        return (
          <li key={entity.number} className={count === 0 ? "muted" : undefined}>
            <Portrait entity={entity} look={look} />
            <bdi>{entity.definition.name || entity.definition.glyph}</bdi>
            <span className="census-count">{count}</span>
          </li>
        );
      })}
    </ul>
  );
}

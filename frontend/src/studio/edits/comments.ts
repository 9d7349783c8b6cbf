/** A comment goes when its line does. Those of nodes, edges and instances need no help for that. */
import type { Entity, LineComment } from "../../api/types";

/** In place, on a draft of the entity. */
export function dropStrandedComments(entity: Entity): void {
  if (!entity.comments?.length) return;
  const hasLine: Record<string, unknown> = {
    colour: entity.colour,
    sprite: entity.sprite,
    layout: entity.nodes.some((node) => node.position),
  };
  entity.comments = entity.comments.filter(({ line }) => {
    const [name = ""] = line.split("/");
    return !(name in hasLine) || hasLine[name];
  });
}

/** A level's comments, once its map has another height. The bottom wall keeps its own. */
export function commentsAfterResize(
  comments: readonly LineComment[],
  oldHeight: number,
  height: number,
): LineComment[] {
  return comments.flatMap((comment) => {
    const row = /^map\/(\d+)$/.exec(comment.line);
    if (!row) return [comment];
    if (Number(row[1]) === oldHeight - 1) return [{ ...comment, line: `map/${height - 1}` }];
    return Number(row[1]) < height - 1 ? [comment] : [];
  });
}

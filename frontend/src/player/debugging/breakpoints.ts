import type { Program } from "../../engine/program";
import type { Instance, RunState } from "../../engine/runState";
import { spellNode } from "../../model/machine";
import type { EventKind } from "../../model/vocabulary";
import { Wording } from "../../model/wording";
import { nameOf, passes, sentenceOf } from "../timeline/events";

/** By glyph and by what the node does, so that it outlasts edits to anything else. */
export type Breakpoint =
  | { readonly on: "node"; readonly glyph: string; readonly node: number; readonly action: string }
  | { readonly on: "event"; readonly glyph: string | null; readonly kind: EventKind };

export interface Hit {
  readonly instance: Instance;
  readonly message: string;
}

export function atNode({ definition }: Instance["entity"], node: number): Breakpoint {
  const action = definition.nodes[node];
  return { on: "node", glyph: definition.glyph, node, action: action ? spellNode(action) : "" };
}

export function keyOf(point: Breakpoint): string {
  return [point.glyph, point.on === "node" ? `${point.node} ${point.action}` : point.kind].join(
    " ",
  );
}

/** Whether what it names is in a fortress. */
export function fits(point: Breakpoint, { entities }: Program): boolean {
  const entity = entities.find(({ definition }) => definition.glyph === point.glyph);
  if (!entity) return point.glyph === null;
  return point.on === "event" || keyOf(atNode(entity, point.node)) === keyOf(point);
}

/** The first that the last tick set off. */
export function firstHit(points: readonly Breakpoint[], state: RunState): Hit | null {
  for (const point of points) {
    if (point.on === "event") {
      const event = state.events.find((one) => passes(one, point));
      if (event) return { instance: event.actor, message: sentenceOf(event) };
      continue;
    }
    const entity = state.program.entity(point.glyph);
    // Its stay is 0 only until its first turn at a node.
    const instance = state.all(entity).find((one) => !one.stay && one.node.number === point.node);
    if (instance) {
      const wording = new Wording(state.program.fortress.entities);
      const doing = wording.node(entity.definition, point.node, "doing");
      return { instance, message: `${nameOf(instance)} is now ${doing}` };
    }
  }
  return null;
}

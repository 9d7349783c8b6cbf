import type { Program } from "../../engine/program";
import type { Instance, RunState } from "../../engine/runState";
import { read } from "../../engine/values";
import { spellNode } from "../../model/machine";
import { required } from "../../model/required";
import type { EventKind } from "../../model/vocabulary";
import { Wording } from "../../model/wording";
import { nameOf, passes, sentenceOf } from "../timeline/events";

/** By glyph and by what the node does, so that it outlasts edits to anything else. */
export type Breakpoint =
  | { readonly on: "node"; readonly glyph: string; readonly node: number; readonly action: string }
  | { readonly on: "event"; readonly glyph: string | null; readonly kind: EventKind }
  | NumberBreakpoint;

interface NumberBreakpoint {
  readonly on: "number";
  /** Null for a world number. */
  readonly glyph: string | null;
  readonly name: string;
  /** What it must reach or pass, from either side. With none, any change will do. */
  readonly value: number | null;
}

export interface Hit {
  /** Null for a world number. */
  readonly instance: Instance | null;
  readonly message: string;
}

export function atNode({ definition }: Instance["entity"], node: number): Breakpoint {
  const action = definition.nodes[node];
  return { on: "node", glyph: definition.glyph, node, action: action ? spellNode(action) : "" };
}

export function keyOf(point: Breakpoint): string {
  return JSON.stringify(point, Object.keys(point).sort());
}

/** Whether what it names is in a fortress. */
export function fits(point: Breakpoint, program: Program): boolean {
  if (point.on === "number") return numberOf(point, program) !== undefined;
  const entity = program.entities.find(({ definition }) => definition.glyph === point.glyph);
  if (!entity) return point.glyph === null;
  return point.on === "event" || keyOf(atNode(entity, point.node)) === keyOf(point);
}

/** Call it before a tick. After the tick, its result gives the first breakpoint that was set off. */
export function watch(points: readonly Breakpoint[], state: RunState): () => Hit | null {
  const checks = points.map((point) => {
    if (point.on === "number") return watchNumber(point, state);
    return () => (point.on === "event" ? eventHit(point, state) : nodeHit(point, state));
  });
  return () => checks.reduce<Hit | null>((hit, check) => hit ?? check(), null);
}

function eventHit(point: Breakpoint & { on: "event" }, { events }: RunState): Hit | null {
  const event = events.find((one) => passes(one, point));
  return event ? { instance: event.actor, message: sentenceOf(event) } : null;
}

function nodeHit({ glyph, node }: Breakpoint & { on: "node" }, state: RunState): Hit | null {
  const entity = state.program.entity(glyph);
  // Its stay is 0 only until its first turn at a node.
  const instance = state.all(entity).find((one) => !one.stay && one.node.number === node);
  if (!instance) return null;
  const doing = new Wording(state.program.fortress.entities).node(entity.definition, node, "doing");
  return { instance, message: `${nameOf(instance)} is now ${doing}` };
}

/** It keeps hold of the instances, so that one whose energy runs out counts though it dies of it. */
function watchNumber(point: NumberBreakpoint, state: RunState): () => Hit | null {
  const { glyph, name, value } = point;
  const number = required(numberOf(point, state.program));
  const owners = glyph === null ? [null] : [...state.all(state.program.entity(glyph))];
  const before = owners.map((owner) => read(state, owner, number));
  return () => {
    for (const [place, instance] of owners.entries()) {
      const from = required(before[place]);
      const to = read(state, instance, number);
      const counts =
        value === null ? from !== to : from !== value && (from - value) * (to - value) <= 0;
      if (!counts) continue;
      const whose = instance ? `${nameOf(instance)}'s ` : "";
      return { instance, message: `${whose}${name} went from ${from} to ${to}` };
    }
    return null;
  };
}

function numberOf({ glyph, name }: NumberBreakpoint, program: Program) {
  const owner =
    glyph === null ? program : program.entities.find((one) => one.definition.glyph === glyph);
  return owner?.numbers.find((number) => number.name === name);
}

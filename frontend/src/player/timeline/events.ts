import type { Program } from "../../engine/program";
import type { Event, Instance } from "../../engine/runState";
import { EVENTS, type EventKind } from "../../model/vocabulary";
import { fill, labelOf } from "../../model/wording";

/** Null lets any through. An entity counts whether it acts, is acted on or is become. */
export interface Filter {
  readonly glyph: string | null;
  readonly kind: EventKind | null;
}

export const EVERYTHING: Filter = { glyph: null, kind: null };
export const EVENT_KINDS = Object.keys(EVENTS) as EventKind[];
/** Those by which their actor stops being what it was. */
export const OWN_ENDS: readonly EventKind[] = ["died", "transformed", "became"];

export function passes({ kind, actor, target, into }: Event, filter: Filter): boolean {
  const { glyph } = filter;
  if (filter.kind !== null && filter.kind !== kind) return false;
  const entities = [actor.entity, target?.entity, into];
  return glyph === null || entities.some((entity) => entity?.definition.glyph === glyph);
}

/** Without its entity, if an edit has taken that away. */
export function within({ fortress }: Program, { glyph, kind }: Filter): Filter {
  return { glyph: fortress.entities.some((entity) => entity.glyph === glyph) ? glyph : null, kind };
}

export function nameOf({ entity, id }: Instance): string {
  return `${labelOf(entity.definition)} #${id}`;
}

export function sentenceOf({ kind, actor, target, x, y, text, into }: Event): string {
  const parts = { actor: nameOf(actor), target: target ? nameOf(target) : "", cell: `${x}, ${y}` };
  return fill(EVENTS[kind], {
    ...parts,
    text: text ?? "",
    entity: into ? labelOf(into.definition) : "",
  });
}

/** Where a step of the history can be seen, so that Undo and Redo can show it. */

import type { Entity, Fortress } from "../../api/types";
import { GROUND_SPRITES } from "../../model/look";
import { levelsOf } from "../../model/map";
import { labelOf } from "../../model/wording";
import type { HistoryStep } from "./draft";
import { isSame } from "./equality";
import type { View } from "./view";

export interface Change {
  /** As in "a change to the map". */
  readonly subject: string;
  readonly view: Partial<View>;
  /** Selectors for what shows it, the most exact first. */
  readonly places: readonly string[];
  /** Where in the text, if it was typed. */
  readonly offset?: number;
}

/** The place of an entity's folded controls. */
export const DETAILS = ".entity-details";

/** The change that led from one step to the next. */
export function changeBetween(earlier: HistoryStep, later: HistoryStep): Change {
  const before = earlier.fortress;
  const after = later.fortress;
  // A visual edit may drop the text, but never writes any.
  const typed = later.typed ? later.typed.text !== earlier.typed?.text : isSame(before, after);
  if (typed)
    return { subject: "the text", view: { tab: "Text" }, places: [], offset: later.offset };
  const entity = firstDifference(before.entities, after.entities, later.entity);
  if (entity < 0) return changeToFortress(before, after);
  const old = before.entities[entity];
  const edited = after.entities[entity];
  const view = { tab: "Entities", entity, drawing: false } as const;
  if (!old || !edited || before.entities.length !== after.entities.length)
    return { subject: "the cast", view, places: [".cast-list :has(> :checked)", ".cast-list"] };
  return changeToEntity(old, edited, view);
}

function changeToEntity(before: Entity, after: Entity, view: Partial<View>): Change {
  const name = labelOf(after);
  const details = { subject: "this entity", view, places: [DETAILS, ".identity"] };
  if (before.name !== after.name) return { ...details, places: [".identity"] };
  if (before.glyph !== after.glyph) return details;
  if (!isSame(before.numbers, after.numbers))
    return { subject: `the numbers of ${name}`, view, places: [".own-numbers"] };
  const edge = firstDifference(before.edges, after.edges);
  if (edge >= 0 || !isSame(before.whenever, after.whenever)) {
    const places = [
      `[data-line="edge ${edge}"]`,
      `[data-line="whenever ${firstDifference(before.whenever ?? [], after.whenever ?? [])}"]`,
      ".sentence-editor",
    ];
    return { subject: `the rules of ${name}`, view, places };
  }
  if (!isSame(before.nodes, after.nodes))
    return { subject: `the nodes of ${name}`, view, places: [".graph-editor", ".sentence-editor"] };
  if (isSame(before.sprite, after.sprite)) return details;
  return {
    subject: `the sprite of ${name}`,
    view: { ...view, drawing: true },
    places: [".pixels"],
  };
}

function changeToFortress(before: Fortress, after: Fortress): Change {
  const differs = (...keys: (keyof Fortress)[]) =>
    keys.some((key) => !isSame(before[key], after[key]));
  const view = { tab: "Fortress" } as const;
  const [old, edited] = [levelsOf(before), levelsOf(after)];
  const level = firstDifference(old, edited) + 1;
  if (level > 0) {
    const only = old.length === 1 ? "the map" : `level ${level}`;
    const subject = old.length === edited.length ? only : "the levels";
    return { subject, view: { ...view, level }, places: [".map-editor"] };
  }
  if (differs("win", "lose")) return { subject: "the goals", view, places: [".goals-editor"] };
  if (differs("numbers")) return { subject: "the numbers", view, places: [".world-numbers"] };
  const look = (["palette", ...GROUND_SPRITES] as const).find((key) => differs(key));
  if (look) return { subject: "the look", view, places: [`.look-${look}`, ".game-look"] };
  const keys = (Object.keys({ ...before, ...after }) as (keyof Fortress)[]).filter((key) =>
    differs(key),
  );
  return { subject: "the settings", view, places: keys.map((key) => `[data-setting="${key}"]`) };
}

/** Or `preferred`, if the lists differ there too. It is -1 if they are the same. */
function firstDifference(a: readonly unknown[], b: readonly unknown[], preferred = 0): number {
  const places = [preferred, ...(a.length > b.length ? a : b).keys()];
  return places.find((place) => !isSame(a[place], b[place])) ?? -1;
}

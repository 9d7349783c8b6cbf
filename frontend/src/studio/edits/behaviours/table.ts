/**
 * The table of ready-made behaviours. The design partner reads it in Python, and a test keeps the
 * two in agreement. Its rules are in the JSON form, with a role for each glyph: "self", "target",
 * or a helper's.
 */

import table from "../../../../../backend/fortress/model/edits/behaviours.json";
import type { Declaration, Edge, Rule, Sprite } from "../../../api/types";
import type { Doing } from "../../../model/rules";

export interface Behaviour {
  /** What it promises, in one sentence. */
  meaning: string;
  /** What else a maker might call it. */
  words: string[];
  /** The question that asks for its target, if it has one. */
  asks?: string;
  /** The target must be another entity. */
  other?: boolean;
  /** It only says where to go, and so does nothing for a player. */
  steers?: boolean;
  /** It feeds or breeds, and with both the one depends on the other. */
  life_cycle?: boolean;
  /** A player whose weapon kills the target passes it on to that, and gets no rule itself. */
  by_weapon?: boolean;
  /** By role, the entities that it brings, unless the cast has them. */
  helpers?: Record<string, Helper>;
  numbers?: NumberForm[];
  world_numbers?: NumberForm[];
  parts: Graft[];
}

export interface Helper {
  glyph: string;
  name: string;
  colour: string;
  sprite: Sprite;
  /** Each entity with the behaviour has one for itself. */
  own?: boolean;
  /** The colours of the second one's sprite, the third one's and so on. */
  recolours?: string[][];
}

export type NumberForm = Pick<Declaration, "name" | "start"> & Partial<Declaration>;

/** "home" is the start or, for a player, where it follows the keys. */
export interface EdgeForm {
  from: Doing | "home";
  when: Omit<Edge, "source" | "destination">;
  to: Doing | "home";
}

export type Kind = "played" | "unplayed";

export interface Graft {
  /** The role that it changes, if not "self". */
  on?: string;
  /** It is left out unless that entity is of this kind. */
  only?: Kind;
  /** It is left out unless the target is of this kind. */
  against?: Kind;
  /** It is left out if the entity's home has one of these actions. */
  except?: string[];
  /** For the present action of its home, one that does more, unless another node has that. */
  home?: Record<string, Doing>;
  /** It becomes the player. */
  played?: boolean;
  /** A further action by which a player follows the keys. */
  plays?: Doing;
  solid?: boolean;
  alert?: boolean;
  rules?: EdgeForm[];
  whenever?: Rule[];
}

/** The table leaves out the fields that are null, and `bound` fills them in. */
export const BEHAVIOURS = table as unknown as Record<string, Behaviour>;

/** With a fortress's glyphs for the roles, and its names for the numbers. */
export function bound(
  graft: Graft,
  glyphs: Record<string, string>,
  names: Record<string, string>,
): Graft {
  return JSON.parse(JSON.stringify(graft), (field, value) => {
    if (field === "target") return glyphs[value];
    if (field === "number") return names[value];
    if (field === "place" && value.startsWith("to ")) return `to ${glyphs[value.slice(3)]}`;
    if (value.action) return { target: null, ...value };
    return value.condition ? { target: null, n: null, ...value } : value;
  });
}

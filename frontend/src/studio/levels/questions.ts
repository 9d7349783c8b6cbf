/** What to ask the solver about a level, and a key that is the same whenever the answer must be. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Fortress, Level } from "../../api/types";
import { isPlayable, walk } from "../../model/machine";
import { hasEffect } from "../../model/phrases";
import { emptyLevel, levelAt, withOnly } from "../edits/grid/levels";

export interface Question {
  readonly key: string;
  readonly fortress: Fortress;
  /** The level of that fortress, which need not be the one that it is in the draft. */
  readonly level: number;
}

interface Digest {
  readonly hash: string;
  /** Whether the rules may ask which level it is. It errs toward yes. */
  readonly mayCountLevels: boolean;
}

/** At any depth. A field that is not named here counts, so a new one can make no verdict stale. */
const NO_PART_OF_A_RUN = new Set([
  ...["comment", "comments", "notes", "tags", "parent", "origin", "version"],
  ...["colour", "sprite", "position", "font", "view", "realtime", "hints"],
  ...["palette", "wall_sprite", "floor_sprite"],
]);
/** Large enough to wrap. */
const FILLER = emptyLevel({ width: 5, height: 5 });
/** An edit leaves most of a fortress as the very same objects. */
const digests = new WeakMap<object, Digest>();

export function isGame({ entities }: Fortress): boolean {
  return entities.some(isPlayable);
}

export function hasWayToWin({ win, entities }: Fortress): boolean {
  return win.length > 0 || entities.flatMap(walk).some((phrase) => hasEffect(phrase, "wins"));
}

/** The other levels are left out, so that hundreds of them add nothing to a request. */
export function questionOn(fortress: Fortress, number: number): Question {
  const level: Level = { ...levelAt(fortress, number), name: "", notes: "" };
  const alone = withOnly(fortress, level);
  const { name, entities, map, instances, ...rest } = alone;
  const parts = [
    digestOf(entities, () => entities.map(({ name, ...rules }) => rules)),
    ...[map, instances, rest].map((part) => digestOf(part)),
  ];
  const key = parts.map(({ hash }) => hash).join();
  if (number === 1 || !parts.some(({ mayCountLevels }) => mayCountLevels))
    return { key, fortress: alone, level: 1 };
  const more_levels = [...Array<Level>(number - 2).fill(FILLER), level];
  const padded = { ...withOnly(fortress, FILLER), more_levels };
  return { key: `${key} ${number}`, fortress: padded, level: number };
}

function digestOf(part: object, essence = () => part): Digest {
  const known = digests.get(part);
  if (known) return known;
  const text = JSON.stringify(essence(), (field, value) =>
    NO_PART_OF_A_RUN.has(field) ? undefined : value,
  );
  const hash = bytesToHex(sha256(utf8ToBytes(text)));
  const digest = { hash, mayCountLevels: text.includes('"level"') };
  digests.set(part, digest);
  return digest;
}

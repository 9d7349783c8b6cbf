/** A link that carries a fortress's JSON form. After it, "&" and a replay may name a moment of a run. */
import type { Fortress } from "../../api/types";
import { restoreFortress } from "../../model/restore";
import { NEWER_LINK, pack, unpack } from "../../ui/browser/packing";

const VERSION = 1;

export const fragmentFor = (fortress: Fortress): Promise<string> => pack(VERSION, fortress);

/** `place` names a level or a moment. */
export async function linkFor(fortress: Fortress, place = ""): Promise<string> {
  return `${location.origin}/studio${await fragmentFor(fortress)}${place && `&${place}`}`;
}

/** Rejects with a message that is fit to show. */
export async function fortressIn(fragment: string): Promise<Fortress> {
  const fortress = restoreFortress(await unpack(VERSION, fragment));
  if (fortress === "newer") throw new Error(NEWER_LINK);
  if (fortress === "damaged") throw new Error("This link does not hold a valid fortress.");
  return fortress;
}

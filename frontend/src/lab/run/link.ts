/** A link to a moment of a run. It carries all that decides the run, so the site stores nothing. */

import { resolveSeed } from "../../engine/seed";
import { pack, unpack } from "../../ui/browser/packing";
import { readField, type SettingField } from "./fields";
import { NOT_A_RUN } from "./frameBuffer";
import type { AnyRun, Bookmark } from "./types";

const VERSION = 1;

export const fragmentOf = (bookmark: Bookmark<AnyRun>): Promise<string> => pack(VERSION, bookmark);

/** Rejects with a message that is fit to show. The server checks what this does not. */
export async function bookmarkIn<LabRun extends AnyRun>(
  fragment: string,
  usual: LabRun,
  fields: readonly SettingField[],
): Promise<Bookmark<LabRun>> {
  const { run, step, watch = null } = Object(await unpack(VERSION, fragment));
  const whole = { ...usual, ...run, settings: { ...usual.settings, ...run?.settings } };
  if (!Number.isInteger(step) || typeof whole.seed !== "string") throw new Error(NOT_A_RUN);
  try {
    for (const field of fields)
      if (field.type !== "boolean") readField(field, `${whole.settings[field.name]}`);
  } catch (error) {
    throw new Error(`This link cannot be opened: ${(error as Error).message}`);
  }
  // Or the server would draw a new seed for every stretch.
  return { run: { ...whole, seed: resolveSeed(whole.seed) }, step, watch };
}

/** A link to a moment of a run. It carries all that decides the run, so the site stores nothing. */
import { resolveSeed } from "../engine/seed";
import { pack, unpack } from "../ui/packing";
import { type Field, readField } from "./fields";
import { type AnyRun, type Moment, NOT_A_RUN } from "./reel";

const VERSION = 1;

export const fragmentOf = (moment: Moment<AnyRun>): Promise<string> => pack(VERSION, moment);

/** Rejects with a message that is fit to show. The server checks what this does not. */
export async function momentIn<Run extends AnyRun>(
  fragment: string,
  usual: Run,
  fields: readonly Field[],
): Promise<Moment<Run>> {
  const { run, step, watch = null } = Object(await unpack(VERSION, fragment));
  const whole = { ...usual, ...run, settings: { ...usual.settings, ...run?.settings } };
  if (!Number.isInteger(step) || typeof whole.seed !== "string") throw new Error(NOT_A_RUN);
  try {
    for (const field of fields)
      if (field.type !== "boolean") readField(field, `${whole.settings[field.name]}`);
  } catch (fault) {
    throw new Error(`This link cannot be opened: ${(fault as Error).message}`);
  }
  // Or the server would draw a new seed for every stretch.
  return { run: { ...whole, seed: resolveSeed(whole.seed) }, step, watch };
}

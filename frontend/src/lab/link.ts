/** A link to a moment of a run. It carries all that decides the run, so the site stores nothing. */
import { isPacked, pack, unpack } from "../ui/packing";
import type { AnyPicture, AnyReel, AnyRun, Reel } from "./reel";

const VERSION = 1;

export async function linkTo({ run, step, watch }: AnyReel): Promise<string> {
  return location.origin + location.pathname + (await pack(VERSION, { run, step, watch }));
}

/** Start from what the address carries, or else from the usual. The server checks the rest. */
export async function follow<Run extends AnyRun>(
  reel: Reel<Run, AnyPicture>,
  usual: Run,
): Promise<void> {
  if (!isPacked(location.hash)) return reel.start(usual);
  try {
    const { run, step, watch } = Object(await unpack(VERSION, location.hash));
    if (!Number.isInteger(step)) throw new Error("This link does not hold a run of this world.");
    const whole = { ...usual, ...run, settings: { ...usual.settings, ...run?.settings } };
    [reel.picture, reel.compared] = [null, []];
    reel.cut({ run: whole, watch: watch ?? null, paused: reel.paused || step > 0 }, step);
  } catch (fault) {
    reel.fail((fault as Error).message);
  }
}

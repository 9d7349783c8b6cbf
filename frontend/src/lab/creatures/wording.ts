/** What the page says of the creatures' world. Each sentence must hold under every setting. */
import type { CreaturesPicture, CreaturesRun } from "../../api/types";
import { counted } from "../../model/wording";

const LIFETIME = 800;
const VIABLE_STEPS = 5 * LIFETIME;

export const WITHOUT_SELECTION =
  "When all die, life restarts from the five fittest. Turn this off to restart from any five";

export function caption(picture: CreaturesPicture, run: CreaturesRun, mostSteps: number): string {
  const { generation, steps_since_reload: lasted, may_mate: mayMate, herd } = picture;
  const { selection, staging = 0 } = run.settings;
  const alive = `${herd.ids.length} alive`;
  if (lasted >= VIABLE_STEPS)
    return `${alive}. They have survived without a restart for ${counted(lasted, "step")}.`;
  const count = `Generation ${generation}, ${alive}.`;
  if (!selection) return `${count} If all die, life restarts from any five.`;
  if (mayMate) return `${count} They can mate now, but may yet die out.`;
  // No generation that cannot mate outlasts a lifetime.
  const latest = Math.ceil((staging * LIFETIME) / 1000) * 1000;
  const due =
    latest <= mostSteps
      ? `by step ${latest.toLocaleString("en")}`
      : `after generation ${staging.toLocaleString("en")}`;
  return `${count} When all die, life restarts from the best fed. Mating is allowed ${due}.`;
}

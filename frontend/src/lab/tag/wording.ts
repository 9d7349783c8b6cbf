/** What the page says of a game of tag. Each sentence must hold under every setting. */
import type { TagPicture, TagRun } from "../../api/types";

const EARLY_STEPS = 1000;

export const WITHOUT_SELECTION = "Turn it off to see the same run with parents picked at random";

export function caption({ step }: Pick<TagPicture, "step">, { settings }: TagRun): string {
  if (!settings.selection)
    return "Red hunts green. Parents are picked at random, so skill makes no difference.";
  return step < EARLY_STEPS
    ? "Red hunts green. Skip ahead to see what evolves."
    : "Red hunts green.";
}

export function howProgramsSpread({ settings }: TagRun): string {
  const { selection, survival_reward: reward, mutation } = settings;
  const prey = reward
    ? "and a prey when it survives for long enough"
    : "and a caught prey takes another's program";
  const copying = selection
    ? `A predator is copied when it makes a catch, ${prey}.`
    : "With selection off, the one to copy is picked at random.";
  if (!mutation) return `${copying} Every copy is exact.`;
  return `${copying} ${Number((100 * mutation).toPrecision(3))}% of copies mutate.`;
}

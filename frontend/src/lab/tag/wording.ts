/** What the page says of a game of tag. Each sentence must hold under every setting. */
import type { TagPicture, TagRun } from "../../api/types";

const EARLY_STEPS = 1000;

export const WITHOUT_SELECTION = "Turn it off to see the same run with parents drawn by lot";

export function caption({ step }: Pick<TagPicture, "step">, { settings }: TagRun): string {
  if (!settings.selection)
    return "Red hunts green. Copies are made by lot, so skill earns nothing.";
  return step < EARLY_STEPS
    ? "Red hunts green. Skip ahead to see what evolves."
    : "Red hunts green.";
}

export function howProgramsSpread({ settings }: TagRun): string {
  const { selection, survival_reward: reward, mutation } = settings;
  const prey = reward ? "and so is a prey that lasts" : "and a caught prey takes another's program";
  const copying = selection
    ? `A predator that catches is copied, ${prey}.`
    : "With selection off, who is copied is drawn by lot.";
  if (!mutation) return `${copying} Every copy is exact.`;
  return `${copying} ${Number((100 * mutation).toPrecision(3))}% of copies mutate.`;
}

import { choose, type Spot } from "../../../ui/dialogs/Chooser";

/** As the manual's table of classic rules has it. */
const DIFFERENCES =
  "The whole fortress may then run differently. A diagonal neighbour is 2 steps away, not 1. " +
  "Any of a kind can be pushed or can block, not just the nearest or oldest. " +
  "The dying stay until all have had their turn.";

/** Whether the maker agrees to online rules, which a behaviour needs. */
export async function askToLeaveClassic(behaviour: string, spot: Spot): Promise<boolean> {
  const rows = [
    {
      meaning: DIFFERENCES,
      choices: [{ label: "Switch", value: true }],
    },
    { meaning: "", choices: [{ label: "Stay classic", value: false }] },
  ];
  return Boolean(await choose(`“${behaviour}” needs online rules`, rows, spot));
}

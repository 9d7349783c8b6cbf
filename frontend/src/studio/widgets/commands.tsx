import { Button } from "../../ui/controls/Button";
import { below, choose, type Spot } from "../../ui/dialogs/Chooser";

/** Something that can be done, by a button or from a menu. Any further menu opens at `spot`. */
export interface Command {
  readonly label: string;
  readonly meaning: string;
  readonly run: (spot: Spot) => unknown;
}

export function CommandButton({
  command,
  className = "chip",
}: {
  command: Command;
  className?: string;
}) {
  const { label, meaning, run } = command;
  return (
    <Button
      className={className}
      title={meaning}
      data-once
      onClick={({ currentTarget }) => run(below(currentTarget))}
    >
      {label}
    </Button>
  );
}

export async function chooseCommand(
  title: string,
  commands: readonly Command[],
  spot: Spot,
): Promise<void> {
  const rows = commands.map(({ label, meaning, run }) => ({
    meaning,
    choices: [{ label, value: run }],
  }));
  const run = await choose(title, rows, spot);
  await run?.(spot);
}

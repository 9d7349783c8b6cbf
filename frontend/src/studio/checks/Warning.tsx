import { Isolated } from "../../ui/Isolated";
import { type Command, CommandButton } from "../widgets/commands";
import { useChecks } from "./checks";
import type { WarningTarget } from "./warnings";

/** The warning on something, if there is one, with the obvious ways to mend it. */
export function Warning({
  on,
  fixes = [],
}: {
  on: WarningTarget | undefined;
  fixes?: readonly Command[];
}) {
  const found = useChecks().warnings.on(on);
  if (!found) return null;
  return (
    <p className="warning small">
      <span>
        ⚠ <Isolated text={found.message} />
      </span>
      {fixes.map((fix) => (
        <CommandButton key={fix.label} command={fix} className="link" />
      ))}
    </p>
  );
}

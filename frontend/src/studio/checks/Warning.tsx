import { Isolated } from "../../ui/Isolated";
import { useDraftEditor } from "../draft/hooks";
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
  const draftEditor = useDraftEditor();
  if (!found) return null;
  const { fix } = found;
  const commands = fix ? [{ ...fix, run: () => draftEditor.edit(fix.change) }, ...fixes] : fixes;
  return (
    <p className="warning small">
      <span>
        ⚠ <Isolated text={found.message} />
      </span>
      {commands.map((command) => (
        <CommandButton key={command.label} command={command} className="link" />
      ))}
    </p>
  );
}

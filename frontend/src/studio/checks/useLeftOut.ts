import { useTyped } from "../draft/hooks";
import { useChecks } from "./checks";
import { runnableIn } from "./useCompiled";

interface LeftOut {
  /** It is not known yet whether the typed text will replace the fortress. */
  readonly checking: boolean;
  /** Why the fortress is not what the Text tab holds, as a sentence. Null if it is. */
  readonly reason: string | null;
}

export const DIVERGED = "Your text differs from what you have since made in the other tabs.";

/** For whatever is about to send the fortress somewhere. */
export function useLeftOut(): LeftOut {
  const typed = useTyped();
  const { onText } = useChecks();
  const because = (reason: string | null) => ({ checking: false, reason });
  if (!typed || typed.standing === "applied") return because(null);
  const runs = runnableIn(onText) !== null;
  if (onText?.source !== typed.text || (runs && typed.standing === "ahead"))
    return { checking: true, reason: null };
  if (onText.failure) return because(`Your text is not checked. ${onText.failure.message}`);
  if (runs) return because(DIVERGED);
  const error = onText.compiled.diagnostics.find(({ severity }) => severity === "error");
  if (!error) return because("Your text has no map.");
  const message = error.message.replace(/[^?.]$/, "$&.");
  return because(
    `Your text has errors. First fix the error on line ${error.line ?? 1}: ${message}`,
  );
}

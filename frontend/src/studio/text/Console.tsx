import type { Diagnostic } from "../../api/types";
import { counted } from "../../model/wording";
import { Isolated } from "../../ui/Isolated";
import type { CheckResult } from "../checks/useCompiled";

interface ConsoleProps {
  result: CheckResult<unknown> | null;
  /** The text will not reach the board by itself, even if it can run. */
  unused: boolean;
  onPick: (diagnostic: Diagnostic) => void;
}

/** What the check found. Each line leads to its place in the text. */
export function Console({ result, unused, onPick }: ConsoleProps) {
  const diagnostics = result?.compiled?.diagnostics ?? [];
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const advice = diagnostics.filter(({ severity }) => severity !== "error");
  return (
    <section className="console panel" aria-label="Problems">
      <p role="status" data-severity={errors.length > 0 || result?.failure ? "error" : undefined}>
        {summary(result, unused)}
      </p>
      <ul>
        {[...errors, ...advice].map((diagnostic) => {
          const { severity, line, column, code, message } = diagnostic;
          return (
            <li key={`${line}:${column}:${code}:${message}`}>
              <button type="button" onClick={() => onPick(diagnostic)}>
                <span data-severity={severity}>
                  Line {line ?? 1}, {severity}:
                </span>{" "}
                <Isolated text={message} />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function summary(result: CheckResult<unknown> | null, unused = false): string {
  if (!result) return "Checking…";
  if (result.failure) {
    const again =
      " The Text tab needs the server, but your draft is kept and the other tabs still work.";
    return result.failure.message + (result.failure.away ? again : "");
  }
  const { diagnostics, fortress } = result.compiled;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (errors > 0) return `${counted(errors, "error")} to fix.`;
  if (fortress?.map.length)
    return unused ? "No errors, but this text is not in use yet." : "No errors.";
  return "No errors, but no map. Add one under -- INIT FORT --, or import this file in the Entities tab.";
}

import type { Diagnostic } from "../api/types";
import type { Verdict } from "./useCompiler";

interface ConsoleProps {
  verdict: Verdict | null;
  onPick: (diagnostic: Diagnostic) => void;
}

/** What the check found. Each line leads to its place in the text. */
export function Console({ verdict, onPick }: ConsoleProps) {
  const diagnostics = verdict?.compiled?.diagnostics ?? [];
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const advice = diagnostics.filter(({ severity }) => severity !== "error");
  return (
    <section className="console panel" aria-label="Problems">
      <p role="status" data-severity={errors.length > 0 || verdict?.failure ? "error" : undefined}>
        {summary(verdict, errors.length)}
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
                {message}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function summary(verdict: Verdict | null, errors: number): string {
  if (!verdict) return "Checking…";
  if (verdict.failure) {
    const again = verdict.failure.away ? " Your text is kept, and will be checked again." : "";
    return verdict.failure.message + again;
  }
  if (errors > 0) return `${errors} ${errors === 1 ? "error" : "errors"} to mend.`;
  const runs = verdict.compiled.fortress?.map.length;
  return runs ? "No errors." : "No errors, but no map: add one under -- INIT FORT -- to run it.";
}

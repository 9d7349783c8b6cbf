import { runnableIn, verdictOn } from "../checks/useCompiled";
import { keepLayouts } from "../edits/layouts";
import type { Draft } from "./draft";

/** A draft that is not open, with its typed text applied if that can run, as opening it would do. */
export async function caughtUp(draft: Draft): Promise<Draft> {
  const { typed } = draft;
  if (typed?.standing !== "ahead") return draft;
  const compiled = runnableIn(await verdictOn(typed.text));
  if (!compiled) return draft;
  const fortress = keepLayouts(compiled, draft.fortress);
  return { ...draft, fortress, typed: { ...typed, standing: "applied" } };
}

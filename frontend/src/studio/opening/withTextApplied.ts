import { checkOnServer, runnableIn } from "../checks/useCompiled";
import type { Draft } from "../draft/draft";
import { keepLayouts } from "../edits/entities/layouts";

/** A draft that is not open, with its typed text applied if that can run, as opening it would do. */
export async function withTextApplied(draft: Draft): Promise<Draft> {
  const { typed } = draft;
  if (typed?.standing !== "ahead") return draft;
  const compiled = runnableIn(await checkOnServer(typed.text));
  if (!compiled) return draft;
  const fortress = keepLayouts(compiled, draft.fortress);
  return { ...draft, fortress, typed: { ...typed, standing: "applied" } };
}

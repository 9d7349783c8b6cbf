import { useCallback } from "react";
import { fetchFortress } from "../../api/client";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { creditedParent, idOfSource, type Parent } from "../draft/draft";
import { useDraftState, useFortress } from "../draft/hooks";

interface Parentage {
  /** The fortress that the draft was made from in this browser. */
  readonly parent: Parent | null;
  /** Its name, or that of a parent that only the text names, once the server has given it. */
  readonly name: string | undefined;
  readonly author?: string;
  /** Whether the draft comes from work that is not in the gallery. Undefined until that is known. */
  readonly keptBack: boolean | undefined;
}

/** The parent as it stands today, since its maker can unlist it at any time. */
export function useParent(): Parentage {
  const fortress = useFortress();
  const remixed = useDraftState((state) => state.parent);
  const parent = creditedParent(fortress, remixed);
  const id = parent?.id ?? idOfSource(fortress.parent);
  const ask = useCallback(() => fetchFortress(id), [id]);
  const answer = useAnswer(id ? ask : null);
  if (!id) return { parent, name: undefined, keptBack: false };
  if (answer === null) return { parent, name: undefined, keptBack: undefined };
  // One that cannot be read may have been hidden or deleted.
  if (answer instanceof Error) return { parent, name: undefined, keptBack: true };
  return {
    parent,
    name: answer.name,
    author: answer.author,
    keptBack: !answer.listed || answer.review !== "shown",
  };
}

import { useCallback, useState } from "react";
import { previewUpdate } from "../../api/client";
import { ApiError } from "../../api/http";
import type { UpdatePreview } from "../../api/types";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { useServerReturn } from "../../ui/hooks/useServerReturn";
import { useFortress } from "../draft/hooks";

const CANNOT_UPDATE: Record<number, string> = {
  401: "Only its maker can update the fortress that this draft belongs to, and you are signed out.",
  403: "The fortress that this draft belongs to is not yours to update.",
  404: "The fortress that this draft belongs to is deleted, or is no longer open to you.",
};

export interface Previewing {
  /** Null until it is known. */
  readonly preview: UpdatePreview | null;
  /** Why it is not known, if asking failed. */
  readonly failure: string | undefined;
  /** Why there can be no update at all. */
  readonly barred: string | undefined;
  readonly askAgain: () => void;
}

/** What the open draft would do to a published fortress. */
export function useUpdatePreview(id: string | undefined): Previewing {
  const fortress = useFortress();
  const [round, setRound] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is a reason to ask
  const ask = useCallback(() => previewUpdate(id ?? "", fortress), [id, fortress, round]);
  const answer = useAnswer(id ? ask : null);
  const askAgain = () => setRound(round + 1);
  const failure = answer instanceof Error ? answer.message : undefined;
  useServerReturn(failure, askAgain);
  const barred = answer instanceof ApiError ? CANNOT_UPDATE[answer.status ?? 0] : undefined;
  return { preview: answer instanceof Error ? null : answer, failure, barred, askAgain };
}

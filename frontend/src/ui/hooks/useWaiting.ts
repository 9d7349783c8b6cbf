import { useSyncExternalStore } from "react";
import { onWaiting, waitingWords } from "../../api/waiting";

/** The sentence to show while a call is held up on the server, and otherwise null. */
export function useWaiting(subject?: string): string | null {
  return useSyncExternalStore(onWaiting, () => waitingWords(subject));
}

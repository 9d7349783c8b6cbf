import { useSyncExternalStore } from "react";
import { onWaiting, WAITING_WORDS, waitReason } from "../../api/waiting";

/** The sentence to show while a call is held up on the server, and otherwise null. */
export function useWaiting(): string | null {
  const reason = useSyncExternalStore(onWaiting, waitReason);
  return reason && WAITING_WORDS[reason];
}

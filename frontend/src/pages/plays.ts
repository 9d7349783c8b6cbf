import { countPlay } from "../api/client";

/** On opening, so that no key ever waits on a request. The server counts a visitor once a day. */
export function notePlay(id: string): void {
  countPlay(id).catch(() => {}); // a lost count is no reason to trouble a player
}

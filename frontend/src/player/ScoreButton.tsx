import { useCallback, useState } from "react";
import { addScore } from "../api/client";
import { RANDOM_SEED } from "../model/vocabulary";
import { Button } from "../ui/Button";
import { useAccount } from "../ui/useAccount";
import { useAnswer } from "../ui/useAnswer";
import { AUTOPILOT } from "./run/moment";
import type { Playback } from "./run/playback";

/** Offers a win to the leaderboard, if the player made it alone and with the maker's seed. */
export function ScoreButton({ playback, id }: { playback: Playback; id: string }) {
  const { played, timeline, program } = playback;
  const { seed } = program.fortress;
  const [sent, setSent] = useState(false);
  const send = useCallback(() => addScore(id, seed, played), [id, seed, played]);
  const entry = useAnswer(sent ? send : null);
  const account = useAccount();
  const fair = seed !== RANDOM_SEED && seed === timeline.seed && !played.includes(AUTOPILOT);
  if (!program.playable || !fair || timeline.borrowed.length > 0) return null;
  if (entry instanceof Error) {
    return (
      <Button className="link" data-severity="error" onClick={() => setSent(false)}>
        {entry.message}
      </Button>
    );
  }
  if (entry) {
    const earlier = entry.moves < played.length ? `, with your ${entry.moves}` : "";
    return (
      <a href={`/f/${id}/scores`}>
        You rank {entry.rank}
        {earlier}
      </a>
    );
  }
  return (
    <>
      <Button className="link" disabled={sent} onClick={() => setSent(true)}>
        {account === null ? "Add my score as dork" : "Add my score"}
      </Button>
      {account === null && (
        <>
          {", or first "}
          {/* In another tab, so that the win is not lost. */}
          <a href="/sign-in" target="_blank" rel="noopener">
            sign in
          </a>
        </>
      )}
    </>
  );
}

import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { addScore } from "../../api/client";
import type { ScoreEntry } from "../../api/types";
import { keysText, runToRequest } from "../../engine/run";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useAccount } from "../../ui/hooks/useAccount";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { useWaiting } from "../../ui/hooks/useWaiting";
import type { Playback } from "../playback/playback";
import { whyNoScore } from "../playback/scoring";
import { type FortressAddress, ifPinned } from "../sharing/address";
import type { Surroundings } from "../venue";
import { isHinted } from "./hinted";
import { NoScore } from "./NoScore";
import { keepRank, ranksIn } from "./ranks";

const WHY_HINTED = "You have had a hint for this game, or opened a run that used one";

/** Offers a win to the leaderboard, or says why it cannot go there. */
export function ScoreButton({ playback, venue, address }: Surroundings & { playback: Playback }) {
  const { id } = address;
  if (venue === "embed") return <NoScore why="an embedded game has no leaderboard" />;
  if (venue === "file" || venue === "notebook")
    return <NoScore why="an offline game has no leaderboard" />;
  if (id === null) return <NoScore why="a draft has no leaderboard" />;
  const why = whyNoScore(playback);
  if (why) return <NoScore why={why} />;
  return (
    <AddScore
      key={`${playback.run.level} ${keysText(playback.run)}`}
      playback={playback}
      id={id}
      address={address}
    />
  );
}

interface AddScoreProps {
  playback: Playback;
  id: string;
  address: FortressAddress;
}

function AddScore({ playback, id, address }: AddScoreProps) {
  const { revision } = address;
  const [run] = useState(() => playback.run);
  const played = keysText(run);
  const board = `${id}.${revision}.${run.level}`;
  const [hinted] = useState(() => isHinted(playback.program, address));
  const [sent, setSent] = useState(false);
  const account = useAccount();
  const send = useCallback(
    () => addScore(id, revision, runToRequest(run), hinted),
    [id, revision, run, hinted],
  );
  const entry = useAnswer(sent ? send : null);
  const waiting = useWaiting();
  const standing = entry && !(entry instanceof Error) ? describeRank(entry, played) : null;
  const username = account === null ? null : account?.username;
  // Once, so that a later sign-in does not pass for the one that added it.
  const keep = useEffectEvent((standing: string) =>
    keepRank(board, { played, username: username ?? null, standing }),
  );
  useEffect(() => {
    if (standing) keep(standing);
  }, [standing]);
  if (entry instanceof Error) {
    return (
      <Button className="link" data-severity="error" onClick={() => setSent(false)}>
        {entry.message}
      </Button>
    );
  }
  if (sent && !entry) return <small role="status">{waiting ?? "Checking your run…"}</small>;
  const scores = `/f/${id}/scores${run.level > 1 ? `?level=${run.level}` : ""}`;
  const leaderboard = ifPinned(scores, address);
  if (standing) return <a href={leaderboard}>You rank {standing}</a>;
  // Whoever has signed in since may still add it under their own name.
  const added = ranksIn(board).find(
    (one) => one.played === played && (username === undefined || one.username === username),
  );
  if (added) return <a href={leaderboard}>You ranked {added.standing}</a>;
  return (
    <>
      <Button
        className="link"
        title={hinted ? WHY_HINTED : undefined}
        onClick={() => setSent(true)}
      >
        Add my {hinted ? "hinted score" : "score"}
        {account === null && " anonymously"}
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

function describeRank({ rank, inputs, moves, hinted }: ScoreEntry, played: string): string {
  const earlier = inputs === played ? "" : `, by your earlier ${counted(moves, "move")}`;
  return `${rank}${earlier}${hinted ? ", with a hint" : ""}`;
}

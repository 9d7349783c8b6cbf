import { type ReactNode, useCallback, useState } from "react";
import { fetchGames, like } from "../../api/client";
import { Button } from "../../ui/controls/Button";
import { useAccount } from "../../ui/hooks/useAccount";
import { useAnswer } from "../../ui/hooks/useAnswer";
import type { Playback } from "../playback/playback";
import { ifPinned } from "../sharing/address";
import type { Progress } from "../storage/progress";
import type { Surroundings } from "../venue";

interface FinaleProps extends Surroundings {
  playback: Playback;
  progress: Progress;
  /** The button that comments, where there can be one. */
  comment: ReactNode;
}

/** With a win: whether every level is won, and after the last of them, where to go next. */
export function Finale({ playback, progress, comment, venue, address }: FinaleProps) {
  const { id } = address;
  const { levelNumber, levelCount, playable } = playback.program;
  const { firstUnwon, wonCount } = progress;
  const isLast = levelNumber === levelCount;
  if (!playable || (!isLast && firstUnwon !== null)) return null;
  const target = venue === "embed" ? "_blank" : undefined;
  return (
    <>
      {levelCount > 1 && firstUnwon === null && <p>You have won all {levelCount} levels.</p>}
      {levelCount > 1 && firstUnwon !== null && (
        <p>
          You have won {wonCount} of the {levelCount} levels.{" "}
          <Button className="link" onClick={() => playback.playLevel(firstUnwon)}>
            Play level {firstUnwon}
          </Button>
        </p>
      )}
      {isLast && id !== null && (
        <p className="onward">
          {/* Another site's frame is not told who is signed in. */}
          {target ? (
            <a href={`/f/${id}`} target={target}>
              Like it
            </a>
          ) : (
            <Like id={id} />
          )}
          <a href={ifPinned(`/studio?remix=${id}`, address)} target={target}>
            Remix it
          </a>
          {comment}
          <AnotherGame id={id} target={target} />
        </p>
      )}
    </>
  );
}

function Like({ id }: { id: string }) {
  const account = useAccount();
  const [sent, setSent] = useState(false);
  const send = useCallback(() => like(id), [id]);
  const answer = useAnswer(sent ? send : null);
  if (account === null) {
    return (
      // In another tab, so that the win is not lost.
      <a href="/sign-in" target="_blank" rel="noopener">
        Sign in to like it
      </a>
    );
  }
  if (answer instanceof Error) {
    return (
      <Button className="link" data-severity="error" onClick={() => setSent(false)}>
        {answer.message}
      </Button>
    );
  }
  if (answer) return <span>You like it</span>;
  return (
    <Button className="link" onClick={() => setSent(true)}>
      Like it
    </Button>
  );
}

/** The game after this one among the best liked, so that following the links tours them. */
function AnotherGame({ id, target }: { id: string; target?: string }) {
  const answer = useAnswer(fetchGames);
  const games = Array.isArray(answer) ? answer : [];
  const next = games[(games.findIndex((game) => game.id === id) + 1) % games.length];
  const href = next && next.id !== id ? `/f/${next.id}/play` : "/";
  return (
    <a href={href} target={target}>
      Another game
    </a>
  );
}

import { memo, useEffect, useRef } from "react";
import { useWaiting } from "../../ui/hooks/useWaiting";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { nearestLevel } from "../edits/grid/levels";
import { isGame } from "./questions";
import { Thumbnail } from "./Thumbnail";
import { useInSight } from "./useInSight";
import { useVerdict } from "./useVerdicts";
import { briefly } from "./verdictWords";

interface LevelCardProps {
  /** The name of the radio buttons. */
  group: string;
  number: number;
  name: string;
  shown: boolean;
}

/** Only one that is in sight is drawn and solved, since there may be hundreds. */
export const LevelCard = memo(function LevelCard({ group, number, name, shown }: LevelCardProps) {
  const draftEditor = useDraftEditor();
  const card = useRef<HTMLLabelElement>(null);
  const inSight = useInSight(card);
  useEffect(() => {
    if (shown && card.current) reveal(card.current);
  }, [shown]);
  return (
    <label ref={card} className="level-card">
      <input
        type="radio"
        name={group}
        aria-label={name ? `Level ${number}: ${name}` : `Level ${number}`}
        aria-describedby={`${group}-${number}`}
        checked={shown}
        onChange={() => draftEditor.show({ level: number })}
      />
      <span className="screen" aria-hidden="true">
        {inSight && <Thumbnail number={number} />}
      </span>
      <span className="level-name">
        {name ? (
          <>
            <b>{number}</b> <bdi>{name}</bdi>
          </>
        ) : (
          <b>Level {number}</b>
        )}
      </span>
      <span id={`${group}-${number}`} className="level-brief muted">
        {inSight && <Brief number={number} urgent={shown} />}
      </span>
    </label>
  );
});

/** Sideways only, so that the page and the map stay where they are. */
function reveal({ parentElement: strip, offsetLeft, offsetWidth }: HTMLElement): void {
  if (!strip) return;
  const least = offsetLeft + offsetWidth - strip.clientWidth;
  strip.scrollLeft = Math.min(offsetLeft, Math.max(least, strip.scrollLeft));
}

function Brief({ number, urgent }: { number: number; urgent: boolean }) {
  const fortress = useFortress();
  const answer = useVerdict(fortress, nearestLevel(fortress, number), urgent);
  const waiting = useWaiting();
  if (answer === undefined) return isGame(fortress) && "no goal to win yet";
  if (answer === null) return waiting ? "waiting for the solver…" : "solving…";
  const verdict = answer instanceof Error ? undefined : answer.verdict;
  return <span data-verdict={verdict}>{briefly(answer, fortress)}</span>;
}

import { memo, useMemo, useState } from "react";
import type { Fortress } from "../../api/types";
import { Board } from "../../board/Board";
import type { Look } from "../../board/tiles";
import { Program } from "../../engine/program";
import { drawnState } from "../../engine/start";
import { levelsOf } from "../../model/map";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import type { Playback } from "../playback/playback";
import type { Progress } from "../storage/progress";
import "./levels.css";

interface LevelPickerProps {
  playback: Playback;
  progress: Progress;
  look: Look;
}

/** A button that says which level this is, and opens pictures of them all. */
export function LevelPicker({ playback, progress, look }: LevelPickerProps) {
  const [open, setOpen] = useState(false);
  const { fortress, levelNumber, levelCount, playable, winnable } = playback.program;

  function showLevels() {
    if (playable && playback.transport.running) playback.transport.pause();
    setOpen(true);
  }

  function choose(level: number) {
    setOpen(false);
    if (playable) playback.playLevel(level);
    else playback.chooseLevel(level);
  }

  return (
    <>
      <Button className="button level-button" aria-haspopup="dialog" onClick={showLevels}>
        Level {levelNumber}/{levelCount}
      </Button>
      {open && (
        <Dialog title="Levels" className="wide" onClose={() => setOpen(false)}>
          {winnable && (
            <p className="muted small">
              {progress.wonCount} of {levelCount} won
            </p>
          )}
          <ol className="level-list small">
            {[...levelsOf(fortress).entries()].map(([place, { name }]) => (
              <li key={place}>
                <Button
                  className=""
                  aria-current={place + 1 === levelNumber}
                  data-first={place + 1 === levelNumber || undefined}
                  onClick={() => choose(place + 1)}
                >
                  <Thumbnail fortress={fortress} level={place + 1} look={look} />
                  <span>
                    Level {place + 1}
                    {name && <bdi>: {name}</bdi>}
                  </span>
                  {progress.hasWon(place + 1) && <strong className="level-won">✓ won</strong>}
                </Button>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}

interface ThumbnailProps {
  fortress: Fortress;
  level: number;
  look: Look;
}

const Thumbnail = memo(function Thumbnail({ fortress, level, look }: ThumbnailProps) {
  const state = useMemo(() => drawnState(new Program(fortress, level)), [fortress, level]);
  return (
    <div className="screen" aria-hidden="true">
      <Board state={state} look={look} />
    </div>
  );
});

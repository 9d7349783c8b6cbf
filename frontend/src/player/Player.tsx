import { useState } from "react";
import { LookSwitch } from "../board/LookSwitch";
import { useLook } from "../board/useLook";
import { RANDOM_SEED } from "../model/vocabulary";
import { Button } from "../ui/Button";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { Select } from "../ui/Select";
import { Brief } from "./Brief";
import { Census } from "./Census";
import { Pad } from "./controls/Pad";
import { Scrubber } from "./controls/Scrubber";
import { Transport } from "./controls/Transport";
import { useDriven } from "./controls/useDriven";
import { BASIC_SHORTCUTS, type Shortcuts } from "./controls/useKeyboard";
import type { Home } from "./home";
import { Panels } from "./panels/Panels";
import "./player.css";
import { SPEEDS, usePreferences } from "./preferences";
import type { Playback } from "./run/playback";
import { ScoreButton } from "./ScoreButton";
import { Stage } from "./Stage";
import { ShareRunDialog } from "./sharing/ShareRunDialog";
import { useHint } from "./useHint";
import { Marks } from "./xray/Marks";
import { pickAt, pickNext, toggleXRay } from "./xray/picking";
import { XRay } from "./xray/XRay";

const SHORTCUTS: Shortcuts = {
  ...BASIC_SHORTCUTS,
  ",": (playback) => playback.seek(playback.now.tick - 1),
  ".": (playback) => playback.step(),
  x: toggleXRay,
  escape: (playback) => playback.examine(null),
  n: (playback) => pickNext(playback, playback.world.instances),
  b: (playback) => pickNext(playback, playback.world.instances, -1),
};

const COST_OF_A_HINT = "After a hint, your scores in this game rank after runs with none";

/** A run with every tool for playing it, looking into it and sharing it. */
export function Player({ playback, home }: { playback: Playback; home: Home }) {
  const { speed, font, size } = usePreferences();
  const root = useDriven(playback, speed, SHORTCUTS);
  const [sharing, setSharing] = useState(false);
  const hint = useHint(playback);
  const { world, subject } = playback;
  const { fortress, playable } = world.program;
  const look = useLook(font ?? fortress.font);
  const ranked = home.id !== null && fortress.seed !== RANDOM_SEED;

  function share() {
    if (playback.running) playback.toggle();
    setSharing(true);
  }

  return (
    <div ref={root} className="player roomy full">
      <Stage
        playback={playback}
        look={look}
        largestCell={size ?? undefined}
        advice={hint.advice}
        marks={
          subject && (
            <ErrorBoundary key={subject.line} name="Marking the board">
              <Marks world={world} subject={subject} />
            </ErrorBoundary>
          )
        }
        reward={<ScoreButton playback={playback} id={home.id} />}
        onPick={(cell) => pickAt(playback, cell)}
      >
        <Scrubber playback={playback} />
        <Transport playback={playback}>
          <Select
            label="Speed"
            options={SPEEDS.map((each) => [each, `${each}/s`])}
            chosen={speed}
            onChoose={(chosen) => usePreferences.setState({ speed: chosen })}
          />
          {playable && (
            <Button className="button undo-move" title="Z" onClick={() => playback.undo()}>
              Undo move
            </Button>
          )}
          {playable && fortress.win.length > 0 && (
            <Button
              title={ranked ? COST_OF_A_HINT : undefined}
              disabled={playback.now.ended}
              onClick={hint.ask}
            >
              Hint
            </Button>
          )}
          <Button
            title="See why an instance does what it does (X)"
            aria-pressed={subject !== null}
            onClick={() => toggleXRay(playback)}
          >
            X-ray
          </Button>
          <LookSwitch entities={fortress.entities} look={look} />
          <Button onClick={share}>Share run</Button>
        </Transport>
        <Pad playback={playback} />
        <Brief notes={fortress.notes} />
      </Stage>
      <div className="side">
        {subject && (
          <ErrorBoundary name="The X-ray">
            <XRay playback={playback} subject={subject} look={look} />
          </ErrorBoundary>
        )}
        <ErrorBoundary name="The count">
          <Census
            world={world}
            look={look}
            onPick={(entity) => pickNext(playback, world.all(entity))}
          />
        </ErrorBoundary>
        <Panels playback={playback} home={home} />
      </div>
      {sharing && (
        <ErrorBoundary name="Sharing">
          <ShareRunDialog
            playback={playback}
            home={home}
            look={look}
            onClose={() => setSharing(false)}
          />
        </ErrorBoundary>
      )}
    </div>
  );
}

import { useState } from "react";
import { LookSwitch } from "../board/LookSwitch";
import { useLook } from "../board/useLook";
import { RANDOM_SEED } from "../model/vocabulary";
import { Button } from "../ui/controls/Button";
import { Select } from "../ui/controls/Select";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { DirectionPad } from "./controls/DirectionPad";
import { Scrubber } from "./controls/Scrubber";
import { TransportBar } from "./controls/TransportBar";
import { BASIC_SHORTCUTS, type Shortcuts } from "./controls/useKeyboard";
import { usePlaybackControls } from "./controls/usePlaybackControls";
import { Panels } from "./panels/Panels";
import type { FortressAddress } from "./sharing/address";
import { EntityCounts } from "./stage/EntityCounts";
import { Notes } from "./stage/Notes";
import { useTools } from "./useTools";
import "./player.css";
import { useSpeed } from "./controls/useSpeed";
import type { Playback } from "./playback/playback";
import { ScoreButton } from "./scores/ScoreButton";
import { useHint } from "./scores/useHint";
import { Stage } from "./stage/Stage";
import { usePreferences } from "./storage/preferences";
import { pickAt, pickNext, toggleXRay } from "./xray/picking";

const SHORTCUTS: Shortcuts = {
  ...BASIC_SHORTCUTS,
  ",": (playback) => playback.transport.seek(playback.now.tick - 1),
  ".": (playback) => playback.transport.step(),
  x: toggleXRay,
  escape: (playback) => playback.inspector.examine(null),
  n: (playback) => pickNext(playback, playback.state.instances),
  b: (playback) => pickNext(playback, playback.state.instances, -1),
};

const COST_OF_A_HINT = "After a hint, your scores in this game rank below those made without one";

/** A run with every tool for playing it, looking into it and sharing it. */
export function Player({ playback, address }: { playback: Playback; address: FortressAddress }) {
  const { font, size } = usePreferences();
  const { speed, speeds, choose } = useSpeed(playback.program.fortress);
  const root = usePlaybackControls(playback, speed, SHORTCUTS);
  const [sharing, setSharing] = useState(false);
  const hint = useHint(playback);
  const { state, transport } = playback;
  const { subject } = playback.inspector;
  const { fortress, playable, winnable, level } = state.program;
  const look = useLook(font ?? fortress.font);
  const { tools, failure } = useTools(subject !== null || sharing);
  const ranked = address.id !== null && fortress.seed !== RANDOM_SEED;

  function share() {
    if (transport.running) transport.pause();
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
          subject &&
          tools && (
            <ErrorBoundary key={subject.lineage} name="Marking the board">
              <tools.Marks state={state} subject={subject} />
            </ErrorBoundary>
          )
        }
        reward={<ScoreButton playback={playback} id={address.id} />}
        onPick={(cell) => pickAt(playback, cell)}
      >
        <Scrubber playback={playback} />
        <TransportBar playback={playback}>
          <Select
            label="Speed"
            options={speeds.map((each) => [each, `${each}/s`])}
            chosen={speed}
            onChoose={choose}
          />
          {playable && (
            <Button className="button undo-move" title="Z" onClick={() => transport.undo()}>
              Undo move
            </Button>
          )}
          {playable && winnable && (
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
          <LookSwitch fortress={fortress} look={look} />
          <Button onClick={share}>Share run</Button>
        </TransportBar>
        <DirectionPad playback={playback} />
        <Notes notes={[level.notes, fortress.notes]} />
      </Stage>
      <div className="side">
        {failure}
        {subject && tools && (
          <ErrorBoundary name="The X-ray">
            <tools.XRay playback={playback} subject={subject} look={look} />
          </ErrorBoundary>
        )}
        <ErrorBoundary name="The count">
          <EntityCounts
            state={state}
            look={look}
            onPick={(entity) => pickNext(playback, state.all(entity))}
          />
        </ErrorBoundary>
        <Panels playback={playback} address={address} />
      </div>
      {sharing && tools && (
        <ErrorBoundary name="Sharing">
          <tools.ShareDialog
            playback={playback}
            address={address}
            look={look}
            onClose={() => setSharing(false)}
          />
        </ErrorBoundary>
      )}
    </div>
  );
}

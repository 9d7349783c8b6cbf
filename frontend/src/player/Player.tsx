import { useState } from "react";
import { useLook } from "../board/useLook";
import { Button } from "../ui/controls/Button";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { Announcer } from "./access/Announcer";
import { useCommenting } from "./commenting/useCommenting";
import { DirectionPad } from "./controls/DirectionPad";
import { FullScreenButton } from "./controls/FullScreenButton";
import { InsideBar } from "./controls/InsideBar";
import { Scrubber } from "./controls/Scrubber";
import { PauseButton, ResetButton } from "./controls/TransportBar";
import { BASIC_SHORTCUTS, type Shortcuts } from "./controls/useKeyboard";
import { usePlaybackControls } from "./controls/usePlaybackControls";
import { useSpeed } from "./controls/useSpeed";
import { useExperiments } from "./experiments/useExperiments";
import { Finale } from "./levels/Finale";
import { LevelPicker } from "./levels/LevelPicker";
import { useProgress } from "./levels/useProgress";
import { Chart } from "./panels/Chart";
import { Panels } from "./panels/Panels";
import type { Playback } from "./playback/playback";
import "./player.css";
import "./layouts.css";
import { HintButton } from "./scores/HintButton";
import { ScoreButton } from "./scores/ScoreButton";
import { useHint } from "./scores/useHint";
import { MuteButton } from "./sound/MuteButton";
import { useSounds } from "./sound/useSounds";
import { EntityCounts } from "./stage/EntityCounts";
import { Notes } from "./stage/Notes";
import { Stage } from "./stage/Stage";
import { TitleCard } from "./stage/TitleCard";
import { usePreferences } from "./storage/preferences";
import { useKeptFocus } from "./useKeptFocus";
import { useLookInside } from "./useLookInside";
import { useTools } from "./useTools";
import type { Surroundings } from "./venue";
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

/** A game's board of this shape is larger between two strips than beside a column. */
const WIDE_SHAPE = 1.8;

/** A game to play or a world to watch, with every tool behind "Look inside". */
export function Player({ playback, venue, address }: Surroundings & { playback: Playback }) {
  const { font, size } = usePreferences();
  const { speed } = useSpeed(playback.program.fortress);
  const root = usePlaybackControls(playback, speed, SHORTCUTS);
  useKeptFocus(root);
  useSounds(playback);
  const [inside, setInside] = useLookInside(playback, venue);
  const [sharing, setSharing] = useState(false);
  const commenting = useCommenting(playback, address, () => setSharing(false));
  const hint = useHint(playback, address);
  const progress = useProgress(playback, venue, address);
  const { state, transport } = playback;
  const { subject } = playback.inspector;
  const { fortress, playable, level, levelCount } = state.program;
  const look = useLook(font ?? fortress.font);
  const { tools, failure } = useTools(subject !== null || sharing || commenting.isOpen);
  const hasServer = venue !== "file" && venue !== "notebook";
  const experiments = useExperiments(playback, { venue, address }, () => setInside(true));

  function share() {
    if (transport.running) transport.pause();
    setSharing(true);
  }

  return (
    <div
      ref={root}
      className="player roomy full"
      data-layout={inside ? "inside" : layoutOf(playback)}
      tabIndex={-1}
    >
      <Announcer playback={playback} />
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
        cover={<TitleCard playback={playback} look={look} skipped={inside} />}
        reward={playable && <ScoreButton playback={playback} venue={venue} address={address} />}
        finale={
          <Finale
            playback={playback}
            progress={progress}
            comment={commenting.button("Comment")}
            venue={venue}
            address={address}
          />
        }
        afterLoss={commenting.line("Stuck? Comment on this moment")}
        onPick={(cell) => pickAt(playback, cell)}
      >
        {/* The fortress's page has the fortress's notes already. */}
        <Notes notes={[level.notes, venue === "fortress page" ? "" : fortress.notes]} />
        <div className="deck">
          {experiments.watched}
          <DirectionPad playback={playback} />
          {inside && <Scrubber playback={playback} />}
          <div className="transport">
            {(inside || movesByItself(playback)) && <PauseButton playback={playback} />}
            {playable && (
              <Button
                className="button undo-move"
                aria-label="Undo move"
                title="Z"
                onClick={() => transport.undo()}
              >
                Undo
              </Button>
            )}
            <ResetButton playback={playback} />
            {levelCount > 1 && <LevelPicker playback={playback} progress={progress} look={look} />}
            {hasServer && <HintButton playback={playback} id={address.id} onAsk={hint.ask} />}
            <MuteButton playback={playback} />
            <FullScreenButton target={root} />
            {/* The studio has this button in its toolbar. */}
            {hasServer && venue !== "studio" && <Button onClick={share}>Share</Button>}
            {(inside || !playable) && experiments.button}
            <Button aria-pressed={inside} onClick={() => setInside(!inside)}>
              Look inside
            </Button>
          </div>
          {!playable && !inside && (
            <ErrorBoundary name="The chart">
              <Chart playback={playback} />
            </ErrorBoundary>
          )}
          {failure ?? experiments.failure}
        </div>
      </Stage>
      {inside && (
        <div className="side">
          {subject && tools && (
            <ErrorBoundary name="The X-ray">
              <tools.XRay playback={playback} subject={subject} look={look} />
            </ErrorBoundary>
          )}
          <InsideBar playback={playback} look={look} />
          <ErrorBoundary name="The count">
            <EntityCounts
              state={state}
              look={look}
              onPick={(entity) => pickNext(playback, state.all(entity))}
            />
          </ErrorBoundary>
          <Panels playback={playback} address={address} />
        </div>
      )}
      {experiments.dialog}
      {sharing && tools && (
        <ErrorBoundary name="Sharing">
          <tools.ShareDialog
            playback={playback}
            address={address}
            look={look}
            afterLink={commenting.line("Comment on this moment")}
            onClose={() => setSharing(false)}
          />
        </ErrorBoundary>
      )}
      {commenting.isOpen && tools && (
        <ErrorBoundary name="Commenting">
          <tools.CommentDialog playback={playback} address={address} onClose={commenting.close} />
        </ErrorBoundary>
      )}
    </div>
  );
}

function layoutOf({ program }: Playback): "world" | "wide" | "tall" {
  if (!program.playable) return "world";
  const { width, height } = program.fortress.view ?? program;
  const shape = Math.min(width, program.width) / Math.min(height, program.height);
  return shape >= WIDE_SHAPE ? "wide" : "tall";
}

/** A game that waits for each key has nothing to pause, unless another is playing it. */
function movesByItself({ program, timeline, transport, now }: Playback): boolean {
  if (!program.playable || program.fortress.realtime) return true;
  const hasLostItsPlayer = !now.ended && !now.state.instances.some(({ node }) => node.played);
  return timeline.borrowed.length > 0 || transport.autopilot || now.stopped || hasLostItsPlayer;
}

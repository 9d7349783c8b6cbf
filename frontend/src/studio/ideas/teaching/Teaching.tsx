import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { teach, whyNotTeachable } from "../../../api/ideas";
import type { Search } from "../../../api/streams";
import type { Entity, Lesson } from "../../../api/types";
import { runToJson } from "../../../engine/run";
import { isPlayable } from "../../../model/machine";
import { levelsOf } from "../../../model/map";
import { required } from "../../../model/required";
import { RANDOM_SEED } from "../../../model/vocabulary";
import { counted, labelOf } from "../../../model/wording";
import { SmallPlayer } from "../../../player/SmallPlayer";
import { Button } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/Select";
import { useAnswer } from "../../../ui/hooks/useAnswer";
import { useDraftEditor, useFortress, useLevel } from "../../draft/hooks";
import type { IdeaProps } from "../results/adopting";
import { Searching } from "../results/Searching";
import { Practice } from "./practice";
import { PracticeStorage } from "./practiceStorage";
import { Taught } from "./Taught";

const KEYS_FOR_TWO_MODES = 150;

export function Teaching({ onDone }: IdeaProps) {
  const draftEditor = useDraftEditor();
  const draft = useFortress();
  const level = useLevel();
  const { instances } = required(levelsOf(draft)[level - 1]);
  const count = ({ glyph }: Entity) => instances.filter((one) => one.glyph === glyph).length;
  const isScattered = ({ glyph }: Entity) => draft.scatter?.some((line) => line.glyph === glyph);
  const learners = [...draft.entities.entries()].filter(
    ([, one]) => count(one) || isScattered(one) || isPlayable(one),
  );
  const [learner, setLearner] = useState(() => {
    const open = learners.find(([number]) => number === draftEditor.state.entity);
    const player = learners.find(([, one]) => isPlayable(one));
    const storage = new PracticeStorage(draft);
    const begun = learners.find(([number]) => storage.read(number).length > 0);
    return required(begun ?? player ?? open ?? learners[0])[0];
  });
  const [search, setSearch] = useState<Search<Lesson> | null>(null);
  const entity = required(draft.entities[learner]);
  const practice = Practice.of(draft, learner, level);
  const { fortress } = practice.playback.program;
  const examine = useCallback(
    (signal: AbortSignal) => whyNotTeachable(fortress, entity.glyph, signal),
    [fortress, entity],
  );
  // Playing need not wait for it, nor for a server that is away.
  const refusal = useAnswer(examine);
  if (search) {
    return (
      <>
        <div className="steering small">
          <Button className="chip" onClick={() => setSearch(null)}>
            ← Play some more
          </Button>
        </div>
        <Searching search={search} label="Learning from your keys…">
          {(lesson) => <Taught lesson={lesson} learner={entity} onDone={onDone} />}
        </Searching>
      </>
    );
  }
  function learn() {
    setSearch(teach(fortress, entity.glyph, practice.runs.map(runToJson)));
  }
  return (
    <>
      <p className="chips small">
        Play as
        <Select
          label="Whom you play"
          options={learners.map(([number, one]) => [number, labelOf(one)] as const)}
          chosen={learner}
          onChoose={setLearner}
        />
        <span className="muted">
          It can learn when to chase, flee, wander or wait.
          {!isPlayable(entity) && draft.entities.some(isPlayable) && " The player waits meanwhile."}
          {(count(entity) > 1 || isScattered(entity)) &&
            " All of its instances follow your keys, but only the oldest one’s moves are learned."}
        </span>
      </p>
      {typeof refusal === "string" ? (
        <p role="status" className="notice small">
          {refusal}
        </p>
      ) : (
        <PracticeBoard key={learner} practice={practice} onLearn={learn} />
      )}
    </>
  );
}

function PracticeBoard({ practice, onLearn }: { practice: Practice; onLearn: () => void }) {
  const { playback } = practice;
  useSyncExternalStore(playback.changes.subscribe, playback.changes.getRevision);
  const board = useRef<HTMLDivElement>(null);
  // Off the choices above, which would take the arrows.
  const takeKeys = () => board.current?.focus({ preventScroll: true });
  useEffect(takeKeys, []);
  const { runs, keys } = practice;
  const button = (name: string, act: () => void) => (
    <Button
      className="chip"
      disabled={keys === 0}
      onClick={() => {
        act();
        takeKeys();
      }}
    >
      {name}
    </Button>
  );
  return (
    <div className="practice">
      <div ref={board} tabIndex={-1}>
        <SmallPlayer playback={playback} />
      </div>
      <div className="field small">
        {playback.run.settings.length > 0 && (
          <p className="notice">Play after a slider has been set is not learned from.</p>
        )}
        <label className="figure">
          {counted(keys, "key")} in {counted(runs.length, "run")}
          <meter value={keys} max={2 * KEYS_FOR_TWO_MODES} />
          <span className="muted">
            Play about {KEYS_FOR_TWO_MODES} keys to teach it two things, such as chasing and
            fleeing, or about {2 * KEYS_FOR_TWO_MODES} keys to teach it three.
          </span>
        </label>
        <Button className="button primary" disabled={keys === 0} onClick={onLearn}>
          Learn from my play
        </Button>
        <div className="chips">
          {button("Another run", () => playback.reset(RANDOM_SEED))}
          {button("Forget it all", () => practice.forget())}
        </div>
      </div>
    </div>
  );
}

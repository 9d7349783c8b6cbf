import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { teach } from "../../api/ideas";
import type { Search } from "../../api/streams";
import type { Entity, Lesson } from "../../api/types";
import { isPlayable } from "../../model/machine";
import { present } from "../../model/present";
import { RANDOM_SEED } from "../../model/vocabulary";
import { counted, labelOf } from "../../model/wording";
import { SmallPlayer } from "../../player/SmallPlayer";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useDesk, useFortress } from "../draft/hooks";
import type { IdeaProps } from "./adopting";
import { Classroom } from "./classroom";
import { Notebook } from "./notebook";
import { Searching } from "./Searching";
import { Taught } from "./Taught";

const KEYS_FOR_TWO_MODES = 150;

export function Teaching({ onDone }: IdeaProps) {
  const desk = useDesk();
  const draft = useFortress();
  const count = ({ glyph }: Entity) => draft.instances.filter((one) => one.glyph === glyph).length;
  const pupils = [...draft.entities.entries()].filter(([, one]) => count(one) || isPlayable(one));
  const [pupil, setPupil] = useState(() => {
    const open = pupils.find(([number]) => number === desk.state.entity);
    const player = pupils.find(([, one]) => isPlayable(one));
    const notebook = new Notebook(draft);
    const begun = pupils.find(([number]) => notebook.read(number).length > 0);
    return present(begun ?? player ?? open ?? pupils[0])[0];
  });
  const [search, setSearch] = useState<Search<Lesson> | null>(null);
  const entity = present(draft.entities[pupil]);
  const room = Classroom.of(draft, pupil);
  if (search) {
    return (
      <>
        <div className="steering small">
          <Button className="chip" onClick={() => setSearch(null)}>
            ← Play some more
          </Button>
        </div>
        <Searching search={search} label="Learning from your keys…">
          {(lesson) => <Taught lesson={lesson} pupil={entity} onDone={onDone} />}
        </Searching>
      </>
    );
  }
  const learn = () => setSearch(teach(room.playback.program.fortress, entity.glyph, room.runs));
  return (
    <>
      <p className="chips small">
        Play as
        <Select
          label="Whom you play"
          options={pupils.map(([number, one]) => [number, labelOf(one)] as const)}
          chosen={pupil}
          onChoose={setPupil}
        />
        <span className="muted">
          It can learn when to chase, flee, wander or wait.
          {count(entity) > 1 && " All of them follow your keys, and it learns from the oldest."}
        </span>
      </p>
      <Practice key={pupil} room={room} onLearn={learn} />
    </>
  );
}

function Practice({ room, onLearn }: { room: Classroom; onLearn: () => void }) {
  const { playback } = room;
  useSyncExternalStore(playback.subscribe, playback.getRevision);
  const board = useRef<HTMLDivElement>(null);
  // Off the choices above, which would take the arrows.
  const takeKeys = () => board.current?.focus({ preventScroll: true });
  useEffect(takeKeys, []);
  const { runs, keys } = room;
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
        <SmallPlayer playback={playback} brief={false} />
      </div>
      <div className="field small">
        <label className="figure">
          {counted(keys, "key")} in {counted(runs.length, "run")}
          <meter value={keys} max={2 * KEYS_FOR_TWO_MODES} />
          <span className="muted">
            Play about {KEYS_FOR_TWO_MODES} keys to teach it two things, such as chasing and
            fleeing, or {2 * KEYS_FOR_TWO_MODES} for three.
          </span>
        </label>
        <Button className="button primary" disabled={keys === 0} onClick={onLearn}>
          Learn from my play
        </Button>
        <div className="chips">
          {button("Another run", () => playback.reset(RANDOM_SEED))}
          {button("Forget it all", () => room.forget())}
        </div>
      </div>
    </div>
  );
}

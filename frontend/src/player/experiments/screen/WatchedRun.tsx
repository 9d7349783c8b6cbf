import { startsAlike } from "../../../engine/run";
import { spoken } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import type { Playback } from "../../playback/playback";
import { gaugeFor } from "../measures";
import { spellFigure } from "../quantities";
import "./experiments.css";

/** While the player shows one of an experiment's runs: which it is, and its measures just now. */
export function WatchedRun({ playback, onBack }: { playback: Playback; onBack: () => void }) {
  const { experimentRun, program, timeline, state } = playback;
  if (experimentRun?.design.fortress !== program.fortress) return null;
  const { run, design } = experimentRun;
  const { keys, settings } = timeline.run;
  const isUntouched = settings.length === 0 && keys.every((key, at) => key === run.keys[at]);
  if (!startsAlike(run, timeline.run) || !isUntouched) return null;
  const starts = run.starts.map(([name, value]) => `, ${spoken(name)} ${value}`);
  return (
    <section className="watched-run notice small" aria-label="A run of the experiment">
      <p>
        Seed {run.seed}
        {starts}, at tick {state.tick}
      </p>
      <Button className="link" onClick={() => playback.replay()}>
        Play from the start
      </Button>
      <Button className="link" onClick={onBack}>
        Back to the experiment
      </Button>
      <ul className="legend">
        {design.measures.map((measure) => {
          const value = gaugeFor(program, measure)(state);
          return (
            <li key={measure.text}>
              <bdi>{measure.label}</bdi>
              <data value={value}>{spellFigure(value)}</data>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

import type { Barrier, Habitat } from "../../api/types";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Choices, type SettingField } from "../run/fields";
import { habitatAt, newBarrier, withChange } from "./habitat";
import type { PanelProps } from "./types";

/** A change takes effect at the step on show, and drops any that were to come after. */
export function HabitatEditor({ buffer, data }: PanelProps) {
  const past = buffer.run.changes.filter(({ step }) => step <= buffer.step);
  const habitat = habitatAt(buffer.run, buffer.step, data.usual_habitat);
  const { barriers } = habitat;

  function change(changed: Habitat) {
    const { run, step } = buffer;
    if (run.changes.some((later) => later.step > step)) buffer.onLeave();
    buffer.amend(withChange(run, step, changed));
  }

  const setBarriers = (changed: Barrier[]) => change({ ...habitat, barriers: changed });
  const full = past.length >= data.most_changes;
  return (
    <>
      <p className="muted">
        {full
          ? "This run has reached its limit of changes."
          : "You can change the habitat while it runs."}{" "}
        A link to this run replays {counted(past.length, "change")} so far.
        {buffer.run.changes.length > past.length &&
          " A new change removes the ones at later steps."}
      </p>
      <fieldset className="dials" disabled={full}>
        <legend>Food</legend>
        <Dials fields={data.forms.habitat} values={habitat} onChange={change} />
      </fieldset>
      {[...barriers.entries()].map(([place, barrier]) => (
        <fieldset key={place} className="dials" disabled={full}>
          <legend>Barrier {place + 1}</legend>
          <Dials
            fields={data.forms.barrier}
            values={barrier}
            onChange={(moved) => setBarriers(barriers.with(place, moved))}
          />
          <Button
            className="chip"
            data-once
            onClick={() => setBarriers(barriers.toSpliced(place, 1))}
          >
            Remove
          </Button>
        </fieldset>
      ))}
      <div className="chips">
        <Button
          className="chip"
          disabled={full || barriers.length >= data.most_barriers}
          onClick={() => setBarriers([...barriers, newBarrier(barriers)])}
        >
          + Add a barrier
        </Button>
      </div>
    </>
  );
}

interface DialsProps<Values> {
  fields: SettingField[];
  values: Values;
  onChange: (values: Values) => void;
}

function Dials<Values extends Record<string, unknown>>({
  fields,
  values,
  onChange,
}: DialsProps<Values>) {
  return fields.map((field) => {
    const { name, minimum, maximum = 1, description } = field;
    const set = (value: string | number) => onChange({ ...values, [name]: value });
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
      <label key={name}>
        <span>
          {name} {!field.enum && <span className="muted">{`${values[name]}`}</span>}
        </span>
        {field.enum ? (
          <select value={`${values[name]}`} onChange={({ target }) => set(target.value)}>
            <Choices field={field} />
          </select>
        ) : (
          <input
            type="range"
            min={minimum}
            max={maximum}
            step={maximum > 10 ? 1 : 0.05}
            value={`${values[name]}`}
            onChange={({ target }) => set(target.valueAsNumber)}
          />
        )}
        {description && <small className="muted">{description}</small>}
      </label>
    );
  });
}

import { type MouseEvent, useId } from "react";
import { spoken } from "../../../model/wording";
import { Select } from "../../../ui/controls/Select";
import { levelOptions } from "../../controls/LevelChooser";
import { MOST_VARIED } from "../design";
import { heldIn, usualVariation } from "../form";
import type { Laboratory } from "../laboratory";
import { MeasureChooser } from "./MeasureChooser";

const SIZES = [
  ["seeds", "Seeds (runs each)", "Each seed is a run with other luck"],
  ["ticks", "Last tick", "A run that has not ended stops here"],
  ["every", "Ticks between records", "More makes a smaller table"],
] as const;

export function DesignForm({ laboratory }: { laboratory: Laboratory }) {
  const { form, fault, playback } = laboratory;
  const { fortress, playable, levelCount } = playback.program;
  const { numbers = [] } = fortress;
  const hint = useId();
  const rows = Math.min(form.vary.length + 1, MOST_VARIED, numbers.length);

  function vary(place: number, name: string) {
    const number = numbers.find((one) => one.name === name);
    const chosen = number ? [usualVariation(number)] : [];
    laboratory.edit({ vary: form.vary.toSpliced(place, 1, ...chosen) });
  }

  /** On the press, which Enter makes too, since a sandboxed frame submits no form. */
  function run(event: MouseEvent) {
    event.preventDefault();
    laboratory.run();
  }

  return (
    <form className="experiment-form small" aria-label="The experiment">
      {Array.from({ length: rows }, (_, place) => {
        const variation = form.vary[place];
        const label = place === 0 ? "Vary" : "Also vary";
        const free = numbers.filter(({ name }) =>
          form.vary.every((other) => other === variation || other.name !== name),
        );
        return (
          <div key={label} className="field">
            {label}
            <Select
              label={label}
              options={[["", "nothing"], ...free.map(({ name }) => [name, spoken(name)] as const)]}
              chosen={variation?.name ?? ""}
              onChoose={(name) => vary(place, name)}
            />
            {variation && (
              <input
                aria-label={`Values of ${spoken(variation.name)}`}
                aria-describedby={hint}
                autoComplete="off"
                value={variation.values}
                onChange={({ target }) =>
                  laboratory.edit({
                    vary: form.vary.with(place, { ...variation, values: target.value }),
                  })
                }
              />
            )}
            {variation && place === 0 && (
              <span id={hint} className="muted">
                A list, or as in “10 to 50 by 5”
              </span>
            )}
          </div>
        );
      })}
      {numbers.length === 0 && (
        <p className="muted">
          This fortress has no world number, so only luck differs between its runs. The example Boom
          and Bust has some to vary, and the studio can add one.
        </p>
      )}
      {heldIn(form).length > 0 && (
        <p className="muted">
          As on your sliders:{" "}
          {heldIn(form)
            .map(([name, value]) => `${spoken(name)} ${value}`)
            .join(", ")}
          .
        </p>
      )}
      <MeasureChooser laboratory={laboratory} />
      <div className="experiment-sizes">
        {SIZES.map(([field, label, meaning]) => (
          <label key={field} title={meaning}>
            {label}
            <input
              inputMode="numeric"
              autoComplete="off"
              value={form[field]}
              onChange={({ target }) => laboratory.edit({ [field]: target.value })}
            />
          </label>
        ))}
      </div>
      {levelCount > 1 && (
        <Select
          label="Level"
          options={levelOptions(fortress)}
          chosen={form.level}
          onChoose={(level) => laboratory.edit({ level })}
        />
      )}
      {playable && <p className="muted">The player presses random keys.</p>}
      {fault && (
        <p role="alert" data-severity="error">
          {fault}
        </p>
      )}
      <button type="submit" className="button primary" data-first onClick={run}>
        Run
      </button>
    </form>
  );
}

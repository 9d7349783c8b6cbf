import { type FormEvent, useState } from "react";
import { resolveSeed } from "../engine/seed";
import { LIMITS } from "../model/vocabulary";
import { Button } from "../ui/Button";
import { Choices, type Field, readField, wordsOf } from "./fields";
import type { AnyPicture, AnyRun, Reel } from "./reel";

interface SettingsProps<Run extends AnyRun> {
  reel: Reel<Run, AnyPicture>;
  fields: Field[];
  rewind?: (run: Run, step: number) => Run;
}

/** All but selection, which has its switch beside the picture. */
export function Settings<Run extends AnyRun>({ reel, fields, rewind }: SettingsProps<Run>) {
  const [fault, setFault] = useState("");
  const { run } = reel;
  const shown = fields.filter(({ type }) => type !== "boolean");
  const present: Record<string, unknown> = run.settings;
  // What is typed stays until a run starts with other values for these fields.
  const key = JSON.stringify([run.seed, { ...present, selection: null }]);

  function start(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    try {
      const values = shown.map((field) => [
        field.name,
        readField(field, `${form.get(field.name)}`),
      ]);
      const settings = { ...run.settings, ...Object.fromEntries(values) };
      const seed = resolveSeed(`${form.get("seed")}`);
      reel.start({ ...(rewind?.(run, reel.step) ?? run), seed, settings });
      setFault("");
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  return (
    <form key={key} className="dials" noValidate onSubmit={start} onReset={() => setFault("")}>
      <label>
        seed
        <input
          name="seed"
          placeholder="a new one"
          maxLength={LIMITS.seed}
          defaultValue={`${run.seed}`}
        />
      </label>
      {shown.map(({ name, ...field }) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
        <label key={name}>
          {wordsOf(name)}
          {field.enum ? (
            <select name={name} defaultValue={`${present[name]}`}>
              <Choices field={{ name, ...field }} />
            </select>
          ) : (
            <input name={name} type="number" step="any" defaultValue={`${present[name]}`} />
          )}
          {field.description && <small className="muted">{field.description}</small>}
        </label>
      ))}
      <div className="actions">
        {fault && (
          <p role="alert" data-severity="error">
            {fault}
          </p>
        )}
        <button type="submit" className="button primary">
          Start with these
        </button>
        <Button type="reset" onClick={() => reel.start()}>
          Start with defaults
        </Button>
      </div>
    </form>
  );
}

import { type FormEvent, useState } from "react";
import { resolveSeed } from "../../engine/seed";
import { LIMITS } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { Choices, readField, type SettingField, wordsOf } from "../run/fields";
import type { FrameBuffer } from "../run/frameBuffer";
import type { AnyPicture, AnyRun } from "../run/types";

interface SettingsProps<LabRun extends AnyRun> {
  buffer: FrameBuffer<LabRun, AnyPicture>;
  fields: SettingField[];
  rewind?: (run: LabRun, step: number) => LabRun;
}

/** All but selection, which has its switch beside the picture. */
export function Settings<LabRun extends AnyRun>({ buffer, fields, rewind }: SettingsProps<LabRun>) {
  const [failure, setFailure] = useState("");
  const { run } = buffer;
  const shown = fields.filter(({ type }) => type !== "boolean");
  const inUse: Record<string, unknown> = run.settings;
  // What is typed stays until a run starts with other values for these fields.
  const key = JSON.stringify([run.seed, { ...inUse, selection: null }]);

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
      buffer.start({ ...(rewind?.(run, buffer.step) ?? run), seed, settings });
      setFailure("");
    } catch (error) {
      setFailure((error as Error).message);
    }
  }

  return (
    <form key={key} className="dials" noValidate onSubmit={start} onReset={() => setFailure("")}>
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
            <select name={name} defaultValue={`${inUse[name]}`}>
              <Choices field={{ name, ...field }} />
            </select>
          ) : (
            <input name={name} type="number" step="any" defaultValue={`${inUse[name]}`} />
          )}
          {field.description && <small className="muted">{field.description}</small>}
        </label>
      ))}
      <div className="actions">
        {failure && (
          <p role="alert" data-severity="error">
            {failure}
          </p>
        )}
        <button type="submit" className="button primary">
          Start with these
        </button>
        <Button type="reset" onClick={() => buffer.start()}>
          Start with defaults
        </Button>
      </div>
    </form>
  );
}

import type { FormEvent } from "react";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { Select } from "../../ui/controls/Select";
import { type AnyFrameBuffer, SPEEDS } from "../run/frameBuffer";

const SKIPS = [1000, 10_000];

interface ControlsProps {
  buffer: AnyFrameBuffer;
  /** What turning selection off does, or null if that is not offered. */
  withoutSelection: string | null;
}

export function Controls({ buffer, withoutSelection }: ControlsProps) {
  function go(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    buffer.goTo(Number(new FormData(event.currentTarget).get("step")));
  }

  return (
    <div className="lab-controls small">
      <Button className="button primary" disabled={buffer.ended} onClick={() => buffer.toggle()}>
        {buffer.paused ? "Play" : "Pause"}
      </Button>
      <Select
        label="Speed"
        options={SPEEDS.map((speed) => [speed, `${speed} steps/s`])}
        chosen={buffer.speed}
        onChoose={(speed) => buffer.setSpeed(speed)}
      />
      {SKIPS.map((steps) => (
        <Button
          key={steps}
          className="chip"
          disabled={buffer.ended}
          onClick={() => buffer.goTo(buffer.step + steps)}
        >
          Skip {steps.toLocaleString("en")}
        </Button>
      ))}
      <form className="chips" onSubmit={go}>
        <input
          name="step"
          type="number"
          min={0}
          max={buffer.mostSteps}
          required
          aria-label="Step to go to"
          placeholder="step"
        />
        <button type="submit" className="chip">
          Go
        </button>
      </form>
      {withoutSelection && (
        <Check
          label="Selection"
          meaning={withoutSelection}
          checked={Boolean(buffer.run.settings.selection)}
          onChange={(on) => buffer.switchSelection(on)}
        />
      )}
    </div>
  );
}

import type { FormEvent } from "react";
import { Button } from "../ui/Button";
import { Check } from "../ui/Options";
import { Select } from "../ui/Select";
import { type AnyReel, SPEEDS } from "./reel";

const SKIPS = [1000, 10_000];

interface ControlsProps {
  reel: AnyReel;
  /** What turning selection off does, or null if that is not offered. */
  withoutSelection: string | null;
}

export function Controls({ reel, withoutSelection }: ControlsProps) {
  function go(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    reel.goTo(Number(new FormData(event.currentTarget).get("step")));
  }

  return (
    <div className="lab-controls small">
      <Button className="button primary" disabled={reel.ended} onClick={() => reel.toggle()}>
        {reel.paused ? "Play" : "Pause"}
      </Button>
      <Select
        label="Speed"
        options={SPEEDS.map((speed) => [speed, `${speed} steps/s`])}
        chosen={reel.speed}
        onChoose={(speed) => reel.setSpeed(speed)}
      />
      {SKIPS.map((steps) => (
        <Button
          key={steps}
          className="chip"
          disabled={reel.ended}
          onClick={() => reel.goTo(reel.step + steps)}
        >
          Skip {steps.toLocaleString("en")}
        </Button>
      ))}
      <form className="chips" onSubmit={go}>
        <input
          name="step"
          type="number"
          min={0}
          max={reel.mostSteps}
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
          checked={Boolean(reel.run.settings.selection)}
          onChange={(on) => reel.switchSelection(on)}
        />
      )}
    </div>
  );
}

import type { SubmitEvent } from "react";
import { showSprites } from "../../board/useLook";
import { FONTS, LIMITS, RANDOM_SEED } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { Select } from "../../ui/controls/Select";
import { describeRun } from "../playback/captions";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import { SIZES, storeSeed, usePreferences } from "../storage/preferences";

const KEYS = [
  ["Move, skip", "← ↑ ↓ → Space", "W A S D F", "H J K L ;"],
  ["Pause, reset, undo", "P R Z"],
  ["Undo, redo", "Ctrl+Z", "Ctrl+Shift+Z"],
  ["Step back, step", ", ."],
  ["X-ray, next, previous", "X N B"],
] as const;

export function Settings({ playback, address }: { playback: Playback; address: FortressAddress }) {
  const { font, size } = usePreferences();
  const { program, timeline, chosenSeed } = playback;

  function restartWith(seed: string | null) {
    if (address.id) storeSeed(address.id, seed);
    playback.reset(seed);
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    restartWith(String(new FormData(event.currentTarget).get("seed")).trim() || null);
    // Out of the field, so that the keys play again.
    event.currentTarget.querySelector("input")?.blur();
  }

  function goBackTo(place: number) {
    const saved = playback.earlier.runs[place];
    if (saved) playback.open(saved);
  }

  function chooseFont(chosen: string | null) {
    usePreferences.setState({ font: chosen });
    // A font is of no use to sprites.
    if (chosen) showSprites(false);
  }

  return (
    <div className="preferences">
      <form onSubmit={submit}>
        <label>
          Seed
          <input
            key={timeline.run.seed}
            name="seed"
            defaultValue={timeline.run.seed}
            maxLength={LIMITS.seed}
            dir="auto"
            autoComplete="off"
            onKeyDown={({ key, currentTarget }) => {
              if (key === "Escape") currentTarget.blur();
            }}
          />
        </label>
        <button type="submit" className="chip">
          Use it
        </button>
      </form>
      <p className="actions">
        <Check
          label="A new seed each run"
          meaning="Each reset then starts a different run"
          checked={(chosenSeed ?? program.fortress.seed) === RANDOM_SEED}
          onChange={(on) => restartWith(on ? RANDOM_SEED : timeline.run.seed)}
        />
        {chosenSeed !== null && chosenSeed !== program.fortress.seed && (
          <Button className="link" onClick={() => restartWith(null)}>
            The maker's seed
          </Button>
        )}
      </p>
      {playback.earlier.runs.length > 0 && (
        <p>
          Go back to
          <Select
            label="Go back to"
            options={[[-1, "an earlier run…"], ...playback.earlier.runs.map(describeRun).entries()]}
            chosen={-1}
            onChoose={goBackTo}
          />
        </p>
      )}
      <p>
        Font
        <Select
          label="Font"
          options={[[null, "the maker's"], ...Object.entries(FONTS)]}
          chosen={font}
          onChoose={chooseFont}
        />
      </p>
      <p>
        Size
        <Select
          label="Size"
          options={SIZES.map((each) => [each, each ? `up to ${each} pixels` : "as large as fits"])}
          chosen={size}
          onChoose={(chosen) => usePreferences.setState({ size: chosen })}
        />
      </p>
      {program.playable && (
        <Check
          label="Autopilot: random keys"
          meaning="The player moves at random, in place of your keys"
          checked={playback.transport.autopilot}
          onChange={(on) => playback.transport.setAutopilot(on)}
        />
      )}
      <dl className="key-hint">
        {KEYS.map(([what, ...schemes]) => (
          <div key={what}>
            <dt className="muted">{what}</dt>
            <dd>
              {schemes.map((scheme) => (
                <kbd key={scheme}>{scheme}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

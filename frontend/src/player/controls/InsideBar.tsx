import { LookSwitch } from "../../board/LookSwitch";
import type { Look } from "../../board/tiles";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/Select";
import type { Playback } from "../playback/playback";
import { toggleXRay } from "../xray/picking";
import { useSpeed } from "./useSpeed";

/** The controls that come with Look inside. */
export function InsideBar({ playback, look }: { playback: Playback; look: Look }) {
  const { fortress } = playback.program;
  const { speed, speeds, choose } = useSpeed(fortress);
  return (
    <div className="transport">
      <Button
        title="See why an instance does what it does (X)"
        aria-pressed={playback.inspector.subject !== null}
        onClick={() => toggleXRay(playback)}
      >
        X-ray
      </Button>
      <Select
        label="Speed"
        options={speeds.map((each) => [each, `${each}/s`])}
        chosen={speed}
        onChoose={choose}
      />
      <LookSwitch fortress={fortress} look={look} />
    </div>
  );
}

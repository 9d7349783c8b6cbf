import { titleOf } from "../../model/wording";
import { gather } from "../../ui/browser/saving";
import { SaveButton } from "../../ui/controls/SaveButton";
import type { Playback } from "../playback/playback";
import { populationCsv } from "../sharing/records";
import { strideFor } from "../timeline/intervals";
import { Chart } from "./Chart";

export function Population({ playback }: { playback: Playback }) {
  const { program, timeline } = playback;
  const stride = strideFor(timeline.end);
  const caption =
    stride > 1
      ? `Each band shows the lowest and highest count in ${stride} ticks.`
      : "Click to go to a tick.";
  return (
    <>
      <Chart playback={playback} />
      <div className="panel-bar">
        <span className="muted">{caption}</span>
        <SaveButton
          className="link"
          fileName={`${titleOf(program.fortress)} population.csv`}
          make={(signal) => gather(populationCsv(timeline), signal)}
        >
          Download CSV
        </SaveButton>
      </div>
    </>
  );
}

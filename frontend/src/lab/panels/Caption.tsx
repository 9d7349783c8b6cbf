import type { FrameBuffer } from "../run/frameBuffer";
import type { AnyPicture, AnyRun } from "../run/types";

interface CaptionProps<LabRun extends AnyRun, Picture extends AnyPicture> {
  buffer: FrameBuffer<LabRun, Picture>;
  describe: (picture: Picture, run: LabRun) => string;
}

export function Caption<LabRun extends AnyRun, Picture extends AnyPicture>({
  buffer,
  describe,
}: CaptionProps<LabRun, Picture>) {
  const { picture, run, ended } = buffer;
  if (!picture) return null;
  return (
    <p>
      <strong>Step {picture.step.toLocaleString("en")}</strong>{" "}
      <span className="muted">· {ended ? "The run ends here." : describe(picture, run)}</span>
    </p>
  );
}

import type { AnyPicture, AnyRun, Reel } from "./reel";

interface CaptionProps<Run extends AnyRun, Picture extends AnyPicture> {
  reel: Reel<Run, Picture>;
  describe: (picture: Picture, run: Run) => string;
}

export function Caption<Run extends AnyRun, Picture extends AnyPicture>({
  reel,
  describe,
}: CaptionProps<Run, Picture>) {
  const { picture, run, ended } = reel;
  if (!picture) return null;
  return (
    <p>
      <strong>Step {picture.step.toLocaleString("en")}</strong>{" "}
      <span className="muted">· {ended ? "The run ends here." : describe(picture, run)}</span>
    </p>
  );
}

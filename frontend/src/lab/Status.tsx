import { Button } from "../ui/Button";
import type { AnyReel } from "./reel";

/** Why the picture stands still, unless it was told to. */
export function Status({ reel }: { reel: AnyReel }) {
  const { failure, progress, starved, settling, slow, step } = reel;
  const waiting = starved || (progress !== null && !settling);
  if (failure?.badLink)
    return <Trouble message={failure.message} remedy="Start afresh" onPress={() => reel.start()} />;
  if (failure)
    return <Trouble message={failure.message} remedy="Try again" onPress={() => reel.retry()} />;
  if (!waiting) return null;
  const going = step ? `Running to step ${step.toLocaleString("en")}…` : "Starting…";
  return (
    <div className="panel small lab-wait">
      <label>
        {starved ? "Waiting for the server…" : going}
        <progress value={progress || undefined} />
      </label>
      {slow && (
        <p role="status">
          The answer is slow to come.{" "}
          <Button className="link" onClick={() => reel.retry()}>
            Try again
          </Button>
        </p>
      )}
    </div>
  );
}

interface TroubleProps {
  message: string;
  remedy: string;
  onPress: () => void;
}

function Trouble({ message, remedy, onPress }: TroubleProps) {
  return (
    <p className="panel small" role="alert" data-severity="error">
      {message}{" "}
      <Button className="link" onClick={onPress}>
        {remedy}
      </Button>
    </p>
  );
}

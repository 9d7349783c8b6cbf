import { Button } from "../../ui/controls/Button";
import { useWaiting } from "../../ui/hooks/useWaiting";
import type { AnyFrameBuffer } from "../run/frameBuffer";

/** Why the picture stands still, unless it was told to. */
export function Status({ buffer }: { buffer: AnyFrameBuffer }) {
  const { failure, progress, starved, settling, slow, step } = buffer;
  const why = useWaiting();
  const waiting = starved || (progress !== null && !settling);
  if (failure?.badLink)
    return (
      <ErrorNotice message={failure.message} remedy="Start afresh" onPress={() => buffer.start()} />
    );
  if (failure)
    return (
      <ErrorNotice message={failure.message} remedy="Try again" onPress={() => buffer.retry()} />
    );
  if (!waiting) return null;
  const going = step ? `Running to step ${step.toLocaleString("en")}…` : "Starting…";
  return (
    <div className="panel small lab-wait">
      <label>
        {starved ? "Waiting for the server…" : going}
        <progress value={progress || undefined} />
      </label>
      {why && <p role="status">{why}</p>}
      {slow && !why && (
        <p role="status">
          The server is taking longer than usual.{" "}
          <Button className="link" onClick={() => buffer.retry()}>
            Try again
          </Button>
        </p>
      )}
    </div>
  );
}

interface ErrorNoticeProps {
  message: string;
  remedy: string;
  onPress: () => void;
}

function ErrorNotice({ message, remedy, onPress }: ErrorNoticeProps) {
  return (
    <p className="panel small" role="alert" data-severity="error">
      {message}{" "}
      <Button className="link" onClick={onPress}>
        {remedy}
      </Button>
    </p>
  );
}

import { type RefObject, useCallback, useState } from "react";
import { saveFile } from "../../ui/browser/saving";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useAnswer } from "../../ui/hooks/useAnswer";
import type { AnyFrameBuffer } from "../run/frameBuffer";
import { fragmentOf } from "../run/link";

const VIDEO_FRAMES_A_SECOND = 30;

/** A video of what the stage shows, and a link to the run. */
export function Sharing({
  buffer,
  stage,
}: {
  buffer: AnyFrameBuffer;
  stage: RefObject<HTMLElement | null>;
}) {
  const [linking, setLinking] = useState(false);
  return (
    <div className="chips">
      <Recorder buffer={buffer} stage={stage} />
      <Button className="chip" onClick={() => setLinking(true)}>
        Link
      </Button>
      {linking && <LinkDialog buffer={buffer} onClose={() => setLinking(false)} />}
    </div>
  );
}

function LinkDialog({ buffer, onClose }: { buffer: AnyFrameBuffer; onClose: () => void }) {
  const [bookmark] = useState(buffer.bookmark);
  const fragment = useAnswer(useCallback(() => fragmentOf(bookmark), [bookmark]));
  const link = typeof fragment === "string" ? location.origin + location.pathname + fragment : "";
  return (
    <Dialog title="Link to this run" onClose={onClose}>
      <div className="form">
        <p>It opens this very run at step {bookmark.step.toLocaleString("en")}.</p>
        <CopyField label="Link" text={link} main />
      </div>
    </Dialog>
  );
}

function Recorder({
  buffer,
  stage,
}: {
  buffer: AnyFrameBuffer;
  stage: RefObject<HTMLElement | null>;
}) {
  const [recorder, setRecorder] = useState<MediaRecorder | null>(null);
  const canvas = stage.current?.querySelector("canvas");

  function record() {
    if (!canvas) return;
    const started = new MediaRecorder(canvas.captureStream(VIDEO_FRAMES_A_SECOND));
    started.addEventListener("dataavailable", ({ data }) => {
      saveFile(
        `${location.pathname.split("/").at(-1)}.${data.type.includes("mp4") ? "mp4" : "webm"}`,
        data,
      );
      setRecorder(null);
    });
    started.start();
    if (buffer.paused) buffer.toggle(); // a still picture gives no frames
    setRecorder(started);
  }

  return (
    <Button
      className="chip"
      aria-pressed={recorder !== null}
      disabled={!canvas}
      onClick={recorder ? () => recorder.stop() : record}
    >
      {recorder ? "Save the video" : "Record"}
    </Button>
  );
}

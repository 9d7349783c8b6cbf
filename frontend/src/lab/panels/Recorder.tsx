import { type RefObject, useState } from "react";
import { saveFile } from "../../ui/browser/saving";
import { Button } from "../../ui/controls/Button";
import type { AnyFrameBuffer } from "../run/frameBuffer";

const VIDEO_FRAMES_A_SECOND = 30;

export function Recorder({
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
      const name = location.pathname.split("/").at(-1);
      const extension = data.type.includes("mp4") ? "mp4" : "webm";
      saveFile(`${name}.${extension}`, data);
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

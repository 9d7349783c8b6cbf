import { type RefObject, useCallback, useState } from "react";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { saveFile } from "../ui/saving";
import { useAnswer } from "../ui/useAnswer";
import { fragmentOf } from "./link";
import type { AnyReel } from "./reel";

const VIDEO_FRAMES_A_SECOND = 30;

/** A video of what the stage shows, and a link to the run. */
export function Sharing({ reel, stage }: { reel: AnyReel; stage: RefObject<HTMLElement | null> }) {
  const [linking, setLinking] = useState(false);
  return (
    <div className="chips">
      <Recorder reel={reel} stage={stage} />
      <Button className="chip" onClick={() => setLinking(true)}>
        Link
      </Button>
      {linking && <LinkDialog reel={reel} onClose={() => setLinking(false)} />}
    </div>
  );
}

function LinkDialog({ reel, onClose }: { reel: AnyReel; onClose: () => void }) {
  const [moment] = useState(reel.moment);
  const fragment = useAnswer(useCallback(() => fragmentOf(moment), [moment]));
  const link = typeof fragment === "string" ? location.origin + location.pathname + fragment : "";
  return (
    <Dialog title="Link to this run" onClose={onClose}>
      <div className="form">
        <p>It opens this very run at step {moment.step.toLocaleString("en")}.</p>
        <CopyField label="Link" text={link} main />
      </div>
    </Dialog>
  );
}

function Recorder({ reel, stage }: { reel: AnyReel; stage: RefObject<HTMLElement | null> }) {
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
    if (reel.paused) reel.toggle(); // a still picture gives no frames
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

import { type RefObject, useCallback, useState } from "react";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useAnswer } from "../../ui/hooks/useAnswer";
import type { AnyFrameBuffer } from "../run/frameBuffer";
import { fragmentOf } from "../run/link";
import { Recorder } from "./Recorder";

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

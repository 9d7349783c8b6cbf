/** It is sent a design, and then the numbers of the runs to make. */
import type { Design } from "./design";
import { recorderFor } from "./recording";

let record: ReturnType<typeof recorderFor>;

addEventListener("message", ({ data }: MessageEvent<Design | number>) => {
  if (typeof data === "number") postMessage(record(data));
  else record = recorderFor(data);
});

import type { TagPicture, TagRun } from "../../api/types";
import { BOARD, PALETTE } from "../../model/vocabulary";
import type { FrameBuffer } from "../run/frameBuffer";

export type TagBuffer = FrameBuffer<TagRun, TagPicture>;
type Context = CanvasRenderingContext2D;

/** No agent goes further than this in a step, except by being caught or round an edge. */
const LONGEST_STEP = 3.1;

export const agentsOf = ({ predators, prey }: TagPicture) => [...predators, ...prey];

export function draw(context: Context, buffer: TagBuffer, side: number): void {
  context.fillStyle = BOARD.floor;
  context.fillRect(0, 0, side, side);
  const { picture } = buffer;
  const [next, share] = buffer.ahead;
  if (!picture) return;
  const unit = side / 200;
  const trail = buffer.isSmooth ? buffer.past : [];
  const frames = trail.length > 0 ? [...trail] : [picture];
  if (next) frames.push(next);
  const tracks = frames.map(agentsOf);
  for (const [number, [x = 0, y = 0, heading = 0]] of agentsOf(picture).entries()) {
    const hunts = number < picture.predators.length;
    const ink = `${hunts ? PALETTE.red : PALETTE.green}`;
    context.fillStyle = ink;
    context.strokeStyle = ink;
    context.lineWidth = 0.5 * unit;
    let here = [x, y];
    for (let place = 1; place < frames.length; place++) {
      const [ax = 0, ay = 0] = tracks[place - 1]?.[number] ?? [];
      const [bx = 0, by = 0] = tracks[place]?.[number] ?? [];
      const steps = (frames[place]?.step ?? 0) - (frames[place - 1]?.step ?? 0);
      if (Math.hypot(bx - ax, by - ay) > LONGEST_STEP * steps) continue;
      const part = frames[place] === next ? share : 1;
      const end = [ax + part * (bx - ax), ay + part * (by - ay)] as const;
      if (frames[place] === next) here = [...end];
      context.globalAlpha = (0.6 * place) / frames.length;
      context.beginPath();
      context.moveTo(ax, ay);
      context.lineTo(...end);
      context.stroke();
    }
    context.globalAlpha = 1;
    context.save();
    context.translate(here[0] ?? x, here[1] ?? y);
    if (picture.watched?.id === number + 1) drawSight(context, picture.watched.sight, unit);
    context.rotate(heading);
    context.scale(unit, unit);
    context.fill(hunts ? ARROW : DROP);
    context.restore();
  }
}

const ARROW = new Path2D("M3 0L-2 2L-1 0L-2-2Z");
const DROP = new Path2D("M2.4 0L.6 1.2A1.4 1.4 0 1 1 .6-1.2Z");

function drawSight(context: Context, sight: number, unit: number): void {
  context.strokeStyle = `${PALETTE.white}`;
  for (const radius of [sight, 4 * unit]) {
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    context.stroke();
  }
}

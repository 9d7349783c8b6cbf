import { ACTION_KEY, type Key, SKIP } from "../../engine/run";
import type { Playback } from "../playback/playback";
import { Buttons } from "./buttons";

type Pad = Pick<Gamepad, "axes" | "buttons">;
type Control = Key | "undo" | "restart" | "next level" | "pause";

/** By their numbers in the standard layout, which begins with A, B, X and Y. */
const CONTROLS: Record<number, Control> = {
  0: ACTION_KEY,
  1: "undo",
  2: SKIP,
  3: "restart",
  5: "next level",
  9: "pause",
  12: "U",
  13: "D",
  14: "L",
  15: "R",
};
/** Of the stick's reach. It lets go nearer the middle than it takes hold, so as not to chatter. */
const TAKES_HOLD = 0.55;
const LETS_GO = 0.35;

/** Turns what gamepads report, frame after frame, into presses and releases. */
export class GamepadReader {
  private readonly buttons: Buttons;
  private down = new Set<Control>();

  constructor(private readonly playback: Playback) {
    this.buttons = new Buttons(playback.transport);
  }

  read(pads: readonly Pad[]): void {
    const before = this.down;
    this.down = new Set(pads.flatMap((pad) => [...pressedOn(pad), ...tiltOf(pad, before)]));
    for (const control of before) {
      if (!this.down.has(control)) this.buttons.release(`gamepad ${control}`);
    }
    for (const control of this.down) {
      if (!before.has(control)) this.press(control);
    }
  }

  private press(control: Control): void {
    const { playback } = this;
    const { transport, program, now } = playback;
    const hasNext = now.simulation.status === "won" && program.levelNumber < program.levelCount;
    if (control === "undo") transport.undo();
    else if (control === "restart") playback.reset();
    else if (control === "pause") playback.startOrPause();
    else if (control === "next level") {
      if (hasNext) playback.playLevel(program.levelNumber + 1);
    } else if (control === ACTION_KEY ? program.hearsActionKey : program.playable) {
      this.buttons.press(`gamepad ${control}`, control);
    }
  }
}

function pressedOn({ buttons }: Pad): Control[] {
  return buttons.flatMap(({ pressed }, number) => (pressed && CONTROLS[number]) || []);
}

/** The one way in which the left stick leans most. Near a diagonal, it keeps the way that it had. */
function tiltOf({ axes: [x = 0, y = 0] }: Pad, before: ReadonlySet<Control>): Key[] {
  const leans: [Key, number][] = [
    ["R", x],
    ["L", -x],
    ["D", y],
    ["U", -y],
  ];
  return leans
    .map(([key, lean]) => ({ key, excess: lean - (before.has(key) ? LETS_GO : TAKES_HOLD) }))
    .filter(({ excess }) => excess > 0)
    .sort((a, b) => b.excess - a.excess)
    .slice(0, 1)
    .map(({ key }) => key);
}

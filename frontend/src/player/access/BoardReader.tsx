import { type KeyboardEvent, useId, useRef, useState } from "react";
import type { Point } from "../../api/types";
import { playerIn } from "../../board/players";
import { isInside } from "../../model/map";
import { ARROWS } from "../../ui/input/arrows";
import type { Playback } from "../playback/playback";
import { useScreenful } from "../stage/useScreenful";
import { describeCell, describeSurroundings } from "./cells";

const HELP = "Shift with an arrow reads the next cell, and V each thing in turn.";
const HELP_IN_A_GAME = `Arrows play. ${HELP} C reads what is round you.`;

/**
 * Out of sight until Tab reaches it. A screen reader hands its keys to an application, so this is also
 * where its user plays from.
 */
export function BoardReader({ playback }: { playback: Playback }) {
  const { state } = playback;
  const { grid, playable } = state.program;
  const screenful = useScreenful(state);
  const help = useId();
  const cursor = useRef<(Point & { tick: number }) | null>(null);
  const [reading, setReading] = useState({ words: "", count: 0, tick: -1 });
  const say = (words: string) => setReading({ words, count: reading.count + 1, tick: state.tick });

  function isShown({ x, y }: Point): boolean {
    const [column, row] = [x - screenful.x, y - screenful.y];
    const isDrawn = !grid.wraps || isInside(x, y, grid);
    return isDrawn && column >= 0 && column < screenful.width && row >= 0 && row < screenful.height;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const player = playerIn(state);
    // After a move, a game is read from where its player now stands.
    const isCurrent = cursor.current && (!player || cursor.current.tick === state.tick);
    const corner = { x: Math.max(1, screenful.x), y: Math.max(1, screenful.y) };
    const from = (isCurrent && cursor.current) || player || corner;
    const moveTo = ({ x, y }: Point, words = describeCell(state, grid.cell(x, y), player)) => {
      cursor.current = { x, y, tick: state.tick };
      say(words);
    };
    const step = event.shiftKey && ARROWS[event.key];
    const letter = event.key.toLowerCase();
    if (step) {
      const next = { x: from.x + step.x, y: from.y + step.y };
      if (isShown(next)) moveTo(next);
      else say("The edge of the board.");
    } else if (letter === "c") {
      if (player) moveTo(player, describeSurroundings(state, player));
      else say("You are not on the board.");
    } else if (letter === "v") {
      const things = state.instances.filter(isShown).sort((a, b) => a.cell - b.cell);
      const next = things.find(({ cell }) => cell > grid.cell(from.x, from.y)) ?? things[0];
      if (next) moveTo(next);
      else say("Nothing is on the board.");
    } else if (letter === "escape") {
      event.currentTarget.blur();
    } else {
      return;
    }
    event.preventDefault();
  }

  const isStale = playable && reading.tick !== state.tick;
  return (
    <div
      className="board-reader small"
      role="application"
      aria-label="Play and read cell by cell"
      aria-describedby={help}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <p id={help} className="muted">
        {playable ? HELP_IN_A_GAME : HELP}
      </p>
      <p aria-live="polite">{!isStale && <bdi key={reading.count}>{reading.words}</bdi>}</p>
    </div>
  );
}

import { type ReactNode, useMemo } from "react";
import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { drawnState } from "../engine/start";
import { Board } from "./Board";
import { startBriefly } from "./motion/autoplay";
import { useLook } from "./useLook";

/** A board that stands still, at tick 0. */
export function StartingMap({ fortress, overlay }: { fortress: Fortress; overlay?: ReactNode }) {
  const editing = overlay !== undefined;
  const state = useMemo(() => {
    const program = new Program(fortress);
    // What a run scatters cannot be painted or erased.
    return editing ? drawnState(program) : startBriefly(program).state;
  }, [fortress, editing]);
  return (
    <Board state={state} look={useLook(fortress.font)} editing={editing}>
      {overlay}
    </Board>
  );
}

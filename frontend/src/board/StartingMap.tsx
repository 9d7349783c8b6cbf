import { type ReactNode, useMemo } from "react";
import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Simulation } from "../engine/simulation";
import { Board } from "./Board";
import { useLook } from "./useLook";

/** A board that stands still, at tick 0. */
export function StartingMap({ fortress, overlay }: { fortress: Fortress; overlay?: ReactNode }) {
  const { state } = useMemo(() => Simulation.start(new Program(fortress)), [fortress]);
  return (
    <Board state={state} look={useLook(fortress.font)} editing={overlay !== undefined}>
      {overlay}
    </Board>
  );
}

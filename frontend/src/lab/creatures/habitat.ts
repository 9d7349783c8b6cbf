/** The habitat through a run, and pure changes to it. */
import type { Barrier, CreaturesRun, Habitat } from "../../api/types";
import { required } from "../../model/required";

const AXES = ["x", "y", "z"] as const;
/** A little more than a barrier has. */
const THICKNESS = 2;
/** Further apart than a barrier can reach, and more than there can be barriers: one is free. */
const LEVELS = [20, 5, 35, 10, 30, 15, 25];
const WIDTHS = [16, 8, 2];

export function habitatAt(run: CreaturesRun, step: number, usual: Habitat): Habitat {
  const past = run.changes.filter((change) => change.step <= step);
  const latest = past.toSorted((a, b) => a.step - b.step).at(-1);
  return { ...usual, ...(latest?.habitat as Habitat | undefined) };
}

/** It drops any changes that were to come after. */
export function withChange(run: CreaturesRun, step: number, habitat: Habitat): CreaturesRun {
  const earlier = run.changes.filter((change) => change.step < step);
  return { ...run, changes: [...earlier, { step, habitat }] };
}

/** The run from step 0 in the habitat that it has at this step, with no changes to come. */
export function rewind(run: CreaturesRun, step: number, usual: Habitat): CreaturesRun {
  const changed = run.changes.some((change) => change.step <= step);
  return changed ? withChange(run, 0, habitatAt(run, step, usual)) : { ...run, changes: [] };
}

/** A level barrier that touches none of these, as wide and as central as there is room for. */
export function newBarrier(others: readonly Barrier[]): Barrier {
  const places = LEVELS.flatMap((x) => LEVELS.flatMap((y) => LEVELS.map((z) => ({ x, y, z }))));
  const choices = WIDTHS.flatMap((width) =>
    places.map((place): Barrier => ({ facing: "z", ...place, width })),
  );
  return required(choices.find((one) => !others.some((other) => touch(one, other))));
}

function touch(a: Barrier, b: Barrier): boolean {
  return AXES.every((axis) => {
    const extent = ({ facing, width }: Barrier) => (facing === axis ? THICKNESS : width);
    return Math.abs(a[axis] - b[axis]) <= (extent(a) + extent(b)) / 2;
  });
}

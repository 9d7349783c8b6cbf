import { memo, useDeferredValue } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Fortress } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { useDraftState } from "../draft/hooks";
import { levelAt, nearestLevel, withOnly } from "../edits/grid/levels";

/** A level as it starts, drawn after whatever is more urgent. */
export function Thumbnail({ number }: { number: number }) {
  const alone = useDraftState(
    useShallow(({ history: { present } }) =>
      withOnly(present.fortress, levelAt(present.fortress, nearestLevel(present.fortress, number))),
    ),
  );
  return <Picture fortress={useDeferredValue(alone)} />;
}

const Picture = memo(function Picture({ fortress }: { fortress: Fortress }) {
  return <StartingMap fortress={fortress} overlay={null} />;
});

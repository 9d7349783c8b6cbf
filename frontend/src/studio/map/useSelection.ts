/** The Select tool: an area of the level on show, and what can be done with it. */
import { useState } from "react";
import { create } from "zustand";
import type { Level, Point } from "../../api/types";
import { sizeOf } from "../../model/map";
import { required } from "../../model/required";
import { counted } from "../../model/wording";
import { useDraftEditor, useDraftState } from "../draft/hooks";
import {
  type Area,
  areaAt,
  areaBetween,
  eraseArea,
  faceArea,
  isIn,
  moveArea,
  type Piece,
  paste,
  pieceOf,
} from "../edits/grid/selection";
import { useShownLevel } from "../levels/useShownLevel";
import type { Gesture } from "../widgets/useGridGesture";

/** It outlasts a visit to another level, tab or draft. */
const useClipboard = create<{ piece: Piece | null }>(() => ({ piece: null }));

interface Held {
  readonly area?: Area;
  /** The area has just been copied. */
  readonly copied?: boolean;
  /** What the next press puts down: the area, or what was copied. */
  readonly carrying?: "area" | "copy";
}

/** What a gesture would do if it ended now. */
interface Outcome {
  readonly area: Area;
  readonly change?: (level: Level) => Level;
}

export type Selection = ReturnType<typeof useSelection>;

export function useSelection(stacking: boolean) {
  const draftEditor = useDraftEditor();
  const { level, number, edit } = useShownLevel();
  const { piece } = useClipboard();
  const undone = useDraftState((state) => state.undone);
  const size = sizeOf(level);
  const place = `${number} ${size.width} ${size.height}`;
  const [{ area, copied, carrying }, hold] = useState<Held>({});
  // An area means nothing on another map, nor once Undo has moved its contents.
  const [seen, setSeen] = useState({ place, undone });
  if (seen.place !== place || seen.undone !== undone) {
    setSeen({ place, undone });
    if (seen.place !== place || undone) hold({});
  }

  function moving(from: Area, corner: Point): Outcome {
    return {
      area: areaAt(corner, from, size),
      change: (old) => moveArea(old, from, corner, stacking),
    };
  }

  function pasting(copy: Piece, corner: Point): Outcome {
    return {
      area: areaAt(corner, sizeOf(copy), size),
      change: (old) => paste(old, withoutStrangers(copy), corner, stacking),
    };
  }

  /** Its entity may have been deleted since, or be another draft's. */
  function withoutStrangers(copy: Piece): Piece {
    const cast = new Set(draftEditor.fortress.entities.map(({ glyph }) => glyph));
    return { ...copy, instances: copy.instances.filter(({ glyph }) => cast.has(glyph)) };
  }

  function outcomeOf({ path, anchored }: Gesture): Outcome {
    const start = required(path[0]);
    const end = required(path.at(-1));
    if (carrying === "copy" && piece) return pasting(piece, end);
    if (carrying === "area" && area) return moving(area, end);
    if (!area || anchored || !isIn(start, area)) return { area: areaBetween(start, end, size) };
    return moving(area, { x: area.x + end.x - start.x, y: area.y + end.y - start.y });
  }

  function finish(gesture: Gesture) {
    const { area: landed, change } = outcomeOf(gesture);
    hold({ area: landed });
    if (change) edit(change);
    if (carrying === "copy" && piece) reportLeftOut(piece, landed);
  }

  function reportLeftOut(copy: Piece, landed: Area) {
    const { width, height } = sizeOf(copy);
    const strangers = copy.instances.length - withoutStrangers(copy).instances.length;
    const sentences = [
      (landed.width < width || landed.height < height) &&
        `The copy is ${width}×${height}, and was cut to fit this map.`,
      strangers > 0 &&
        `${counted(strangers, "instance was", "instances were")} left out, since no entity here has the glyph.`,
    ].filter(Boolean);
    if (sentences.length === 0) return;
    const earlier = draftEditor.state.notice?.message;
    draftEditor.notify({ message: [earlier, ...sentences].join(" ").trim() });
  }

  function copy() {
    if (!area) return;
    useClipboard.setState({ piece: pieceOf(level, area) });
    hold({ area, copied: true });
  }

  function erase() {
    if (area) edit((old) => eraseArea(old, area));
  }

  return {
    area,
    carrying,
    copied,
    canPaste: piece !== null,
    hasInstances: area !== undefined && level.instances.some((placed) => isIn(placed, area)),
    outcomeOf,
    finish,
    copy,
    erase,
    cut() {
      copy();
      erase();
    },
    face: (facing: string) => area && edit((old) => faceArea(old, area, facing)),
    selectAll: () => hold({ area: areaAt({ x: 1, y: 1 }, size, size) }),
    carry: (what: Held["carrying"]) => hold({ area, carrying: what }),
    clear: () => hold({}),
  };
}

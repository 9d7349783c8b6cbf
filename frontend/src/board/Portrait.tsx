import { useMemo } from "react";
import type { LinkedEntity } from "../engine/program";
import { BOARD } from "../engine/vocabulary";
import { drawTile, type Look } from "./tiles";

const PIXELS = 72;

/** An entity as it stands on the board. */
export function Portrait({ entity, look }: { entity: LinkedEntity; look: Look }) {
  const picture = useMemo(
    () => drawTile(entity, entity.nodes[0]?.played ?? false, look, PIXELS).toDataURL(),
    [entity, look],
  );
  return <img className="portrait" src={picture} alt="" style={{ background: BOARD.floor }} />;
}

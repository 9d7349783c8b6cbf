import { useMemo } from "react";
import type { Entity, Sprite } from "../../../api/types";
import { Portrait } from "../../../board/Portrait";
import { useDraftEditor } from "../../draft/hooks";

const LOOK = { font: "jetbrains-mono", sprites: true };

/** As the entity would look in it, in the draft's palette. */
export function SpritePicture({ entity, sprite }: { entity: Entity; sprite: Sprite }) {
  const { palette } = useDraftEditor().fortress;
  const definition = useMemo(() => ({ ...entity, nodes: [], sprite }), [entity, sprite]);
  return <Portrait definition={definition} number={0} look={LOOK} palette={palette} />;
}

import type { Entity } from "../../api/types";
import { Portrait } from "../../board/Portrait";
import { useLook } from "../../board/useLook";
import { labelOf } from "../../model/wording";
import { useDraftState } from "../draft/hooks";

/** The portrait of an entity of the draft, by its number. */
export function EntityPortrait({ number }: { number: number }) {
  const definition = useDraftState(({ history }) => history.present.fortress.entities[number]);
  const look = useLook(useDraftState(({ history }) => history.present.fortress.font));
  const palette = useDraftState(({ history }) => history.present.fortress.palette);
  return (
    definition && <Portrait definition={definition} number={number} look={look} palette={palette} />
  );
}

export function Nameplate({ entity, number }: { entity: Entity; number: number }) {
  return (
    <>
      <EntityPortrait number={number} />
      <bdi>{labelOf(entity)}</bdi>
    </>
  );
}

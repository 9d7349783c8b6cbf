import type { Entity } from "../../api/types";
import { useFortress } from "../draft/hooks";
import { NumberList } from "./NumberList";

/** `number` is the entity's place in the cast. */
export function OwnNumbers({ entity, number }: { entity: Entity; number: number }) {
  if (useFortress().rules === "classic") return null;
  return (
    <section className="own-numbers" aria-label="Its numbers">
      <NumberList key={number} owner={entity} addLabel="+ Number" />
    </section>
  );
}

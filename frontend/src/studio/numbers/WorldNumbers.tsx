import { useFortress } from "../draft/hooks";
import { NumberList } from "./NumberList";

export function WorldNumbers() {
  if (useFortress().rules === "classic") return null;
  return (
    <section className="world-numbers" aria-label="The world's numbers">
      <NumberList addLabel="+ Add a number" />
    </section>
  );
}

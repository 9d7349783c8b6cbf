import { useFortress } from "../draft/hooks";
import { NumberList } from "./NumberList";

export function WorldNumbers() {
  const { rules, numbers, more_levels } = useFortress();
  if (rules === "classic") return null;
  return (
    <section className="world-numbers" aria-label="The world's numbers">
      <NumberList addLabel="+ Add a number" />
      {Boolean(numbers?.length && more_levels?.length) && (
        <p className="muted">Each level starts with these numbers afresh.</p>
      )}
    </section>
  );
}

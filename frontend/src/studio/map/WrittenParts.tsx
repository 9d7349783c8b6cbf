import type { Fortress } from "../../api/types";
import { counted, type Wording } from "../../model/wording";
import { useFortress, useWording } from "../draft/hooks";
import { InText } from "../widgets/InText";

/** What the fortress has that only its text can change. */
export function WrittenParts() {
  const sentences = sentencesOn(useFortress(), useWording());
  if (sentences.length === 0) return null;
  return (
    <p className="small">
      {sentences.join(" ")} <InText />
    </p>
  );
}

function sentencesOn(fortress: Fortress, wording: Wording): string[] {
  const { numbers = [], scatter = [], more_levels = [] } = fortress;
  const sentences = numbers.map((number) => wording.declaration(number));
  for (const { glyph, count } of scatter) {
    const howMany = count === "rest" ? "one in every empty cell" : wording.value(count);
    sentences.push(`Each run scatters ${wording.label(glyph)}: ${howMany}.`);
  }
  if (fortress.wrap) sentences.push("The map's opposite sides are joined.");
  if (fortress.turns === "shuffled") sentences.push("Turns are shuffled at each tick.");
  if (more_levels.length > 0) {
    sentences.push(`The map here is the first of ${counted(more_levels.length + 1, "level")}.`);
  }
  return sentences;
}

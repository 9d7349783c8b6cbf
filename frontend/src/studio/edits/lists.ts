import { required } from "../../model/required";

/** A list with one item moved by `step`. */
export function shifted<Item>(items: readonly Item[], place: number, step: number): Item[] {
  return items.toSpliced(place, 1).toSpliced(place + step, 0, required(items[place]));
}

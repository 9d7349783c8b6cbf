import type { RunState } from "../../engine/runState";
import { read } from "../../engine/values";
import { labelOf, spoken } from "../../model/wording";

export interface ShownNumber {
  /** Unlike its label, which two entities of one name would share. */
  readonly key: string;
  readonly label: string;
  /** Null for an entity's own number while there is no instance. */
  readonly value: number | null;
}

/** The world's and then the entities' own, of those that the maker shows. */
export function shownNumbers(state: RunState): ShownNumber[] {
  const { fortress, numbers } = state.program;
  const world = numbers
    .filter(({ index }) => fortress.numbers?.[index]?.shown)
    .map((one) => ({ key: one.name, label: spoken(one.name), value: read(state, null, one) }));
  return [...world, ...shownOwnNumbers(state)];
}

/** Each is that of its entity's oldest instance. */
export function shownOwnNumbers(state: RunState): ShownNumber[] {
  return state.program.entities.flatMap((entity) => {
    const { definition } = entity;
    const shown = entity.numbers.filter((_, place) => definition.numbers?.[place]?.shown);
    return shown.map((number) => {
      const [oldest] = state.all(entity);
      return {
        key: `${definition.glyph} ${number.name}`,
        label: `${labelOf(definition)}'s ${spoken(number.name)}`,
        value: oldest ? read(state, oldest, number) : null,
      };
    });
  });
}

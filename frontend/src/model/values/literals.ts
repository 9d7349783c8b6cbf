import { argumentsOf, isExpression } from "../phrases";
import type { Amount } from "./reader";

export interface Literal {
  readonly number: number;
  /** The whole value, with something else in this one's place. */
  readonly replaced: (by: Amount) => Amount;
}

/** In written order. */
export function literalsIn(value: Amount): Literal[] {
  if (!isExpression(value)) return [{ number: value, replaced: (by) => by }];
  const operands = argumentsOf(value).filter(({ slot }) => slot.type === "value");
  return operands.flatMap(({ slot, value: operand }) =>
    literalsIn(operand as Amount).map(({ number, replaced }) => ({
      number,
      replaced: (by: Amount) => ({ ...value, [slot.field]: replaced(by) }),
    })),
  );
}

/** Puts a comparison that was just tried into words: "its energy is 3, needs less than 0". */
import type { Expression } from "../../api/types";
import type { LinkedPart, LinkedValue } from "../../engine/linking/linked";
import type { Instance, RunState } from "../../engine/runState";
import { evaluate } from "../../engine/values";
import { expressionsIn, isExpression } from "../../model/phrases";
import { required } from "../../model/required";
import { conditionOf, expressionOf } from "../../model/vocabulary";
import type { Wording } from "../../model/wording";

const ORDERS = ["less", "equal", "greater"] as const;
/** By the orders in which a comparison holds. */
const NEEDS: Record<string, string> = {
  less: "less than",
  "less,equal": "at most",
  equal: "exactly",
  "less,greater": "anything but",
  "equal,greater": "at least",
  greater: "more than",
};

interface Side {
  readonly written: number | Expression;
  readonly linked: LinkedValue;
  readonly result: number;
}

export function comparisonReason(
  state: RunState,
  me: Instance,
  { definition, negated, left, right }: LinkedPart,
  wording: Wording,
): string {
  const first = { written: required(definition.left), linked: required(left), result: state.found };
  const second = {
    written: required(definition.right),
    linked: required(right),
    result: state.needed,
  };
  // What varies is spoken of first.
  const isTurned = !isExpression(first.written) && isExpression(second.written);
  const [subject, standard] = isTurned ? [second, first] : [first, second];
  const asked = required(conditionOf(definition).holds_if);
  const orders = isTurned ? ORDERS.toReversed() : ORDERS;
  const holding = ORDERS.filter((_, place) => asked.includes(required(orders[place])) !== negated);

  function workings({ written, linked }: Side): string {
    if (!isArithmetic(written)) return "";
    const facts = operandsOf(written, linked).map(
      ([operand, value]) => `${wording.value(operand)} is ${evaluate(state, me, value)}`,
    );
    return facts.length > 0 ? ` (${[...new Set(facts)].join(", ")})` : "";
  }
  const name = isExpression(subject.written) ? wording.value(subject.written) : "the value";
  const bar = isExpression(standard.written)
    ? `${wording.value(standard.written)}, which is ${standard.result}${workings(standard)}`
    : standard.result;
  return `${name} is ${subject.result}${workings(subject)}, needs ${NEEDS[holding.join()]} ${bar}`;
}

function isArithmetic(value: number | Expression): boolean {
  return isExpression(value) && Boolean(expressionOf(value).precedence);
}

/** Leaving out any that draws, since working it out again would change the run. */
function operandsOf(
  written: number | Expression | null | undefined,
  linked: LinkedValue | null,
): (readonly [Expression, LinkedValue])[] {
  if (!linked || !written || !isExpression(written)) return [];
  if (isArithmetic(written))
    return [...operandsOf(written.left, linked.left), ...operandsOf(written.right, linked.right)];
  const draws = expressionsIn(written).some(
    (one) => expressionOf(one).reads?.includes("stream") ?? true,
  );
  return draws ? [] : [[written, linked]];
}

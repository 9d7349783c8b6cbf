/**
 * One that both eats and breeds does so in measure, or it would wipe out its food and starve. The
 * amounts were tuned on foxes, rabbits and grass. In place, on a draft.
 */

import type { Action, Condition, Entity, Expression, Rule } from "../../../api/types";
import { blank, spell } from "../../../model/phrases";
import { required } from "../../../model/required";
import { setActionsIn } from "../entities/lines";
import { mergeTwins } from "./rewards";

/** The energy in a meal, and the most that it holds: as the table has it, and for a breeder. */
const PLAIN_MEAL = 30;
const BREEDERS_MEAL = 100;
const HUNGRY_BELOW = 20;
const FERTILE_FROM = 25;
const FOOD_PER_HEAD = 2;

type Value = number | Expression;

const isMealSize = (value: unknown) => value === PLAIN_MEAL || value === BREEDERS_MEAL;
const foodOf = ({ then }: Rule) => then.find(({ action }) => action === "take")?.target;
const count = (target: string): Expression => ({ kind: "count", target });

export function tieBreedingToFood(entity: Entity): void {
  const { whenever: rules = [], numbers = [], glyph } = entity;
  const store = numbers.find(({ name, most }) => /^energy/i.test(name) && isMealSize(most));
  if (!store) return;
  const feeds = ({ action, number, value }: Action) =>
    action === "change" && number === store.name && isMealSize(value);
  const energy: Expression = { kind: "number", number: store.name };
  const halving = {
    action: "set",
    target: null,
    number: store.name,
    value: { kind: "/", left: energy, right: 2 },
  };
  const meals = rules.filter((rule) => foodOf(rule) && rule.then.some(feeds));
  const births = rules.filter(({ parts, then }) => {
    const others = then.map((action) => spell(action)).filter((one) => one !== spell(halving));
    return others.join() === "clone" && parts[0]?.condition === "chance";
  });
  if (meals.length === 0 || births.length === 0) return;

  store.most = BREEDERS_MEAL;
  for (const meal of meals) {
    for (const action of meal.then.filter(feeds)) action.value = BREEDERS_MEAL;
    if (meal.parts.length === 1) meal.parts.push(compare(energy, "<", HUNGRY_BELOW));
  }
  const food = [...new Set(meals.map((meal) => required(foodOf(meal))))]
    .map(count)
    .reduce((left, right) => ({ kind: "+", left, right }));
  const fertile = compare(energy, ">=", FERTILE_FROM);
  const plenty = compare(food, ">", { kind: "*", left: count(glyph), right: FOOD_PER_HEAD });
  for (const birth of births) {
    const tied = birth.parts.findIndex((part) => spell(part) === spell(fertile));
    birth.parts = [...(tied < 0 ? birth.parts : birth.parts.slice(0, tied)), fertile, plenty];
    setActionsIn(birth, [halving, blank.action("clone")]);
  }
  mergeTwins(entity, [...meals, ...births]);
}

/** It has a rule that `tieBreedingToFood` has changed. */
export function breedsOnFood({ whenever = [] }: Entity): boolean {
  const isFertility = ({ condition, right }: Condition) =>
    condition === ">=" && right === FERTILE_FROM;
  const breeds = ({ then }: Rule) => then.some(({ action }) => action === "clone");
  return whenever.some((rule) => breeds(rule) && rule.parts.some(isFertility));
}

function compare(left: Value, condition: string, right: Value): Condition {
  return { condition, target: null, n: null, left, right };
}

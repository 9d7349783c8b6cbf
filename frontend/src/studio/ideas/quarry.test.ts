import { expect, test } from "vitest";
import { entity, room } from "../../testing/fortresses";
import { usualQuarry } from "./quarry";

const whenTouching = (target: string, action: string) => [
  // biome-ignore lint/suspicious/noThenProperty: the JSON form has this field
  { parts: [{ condition: "touch", target, n: null }], then: [{ action, target: null }] },
];
const player = entity("@", "play_move");
const guard = entity("G", "chase @");

test.each([
  ["its touch loses", { ...player, whenever: whenTouching("G", "lose") }, guard, "@"],
  ["it loses the game itself", player, { ...guard, whenever: whenTouching("@", "lose") }, "@"],
  ["its touch kills", { ...player, whenever: whenTouching("G", "die") }, guard, "@"],
  ["an edge loses", entity("@", "play_move", "lose", "0-1: touch G"), guard, "@"],
  ["it takes", player, entity("G", "take @"), "@"],
  ["it only follows", player, guard, null],
  ["it is the prey", player, { ...guard, whenever: whenTouching("@", "die") }, null],
])("the usual quarry, if %s", (_, hero, fighter, quarry) => {
  expect(usualQuarry(room(["@.G"], [hero, fighter]), fighter)).toBe(quarry);
});

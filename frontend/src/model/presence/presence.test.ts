import { expect, test } from "vitest";
import { entity, room } from "../../testing/fortresses";
import { EndingWording } from "../endings";
import { presentGlyphs } from "./presence";

const ending = (action, target) => ({
  parts: [{ condition: "touch", target, n: null }],
  // biome-ignore lint/suspicious/noThenProperty: the JSON form names it so
  then: [{ action, target: null }],
});

test("a level tells only of the endings that its creatures can bring about", () => {
  const cast = [
    { ...entity("@", "play_move"), whenever: [ending("lose", "w"), ending("lose", "e")] },
    entity("n", "add e"),
    entity("e", "idle"),
    entity("w", "idle"),
    { ...entity("g", "idle"), whenever: [ending("lose", "@")] },
  ];
  const fortress = room(["@n"], cast);
  const present = presentGlyphs(fortress, [fortress]);
  expect([...present]).toEqual(["@", "n", "e"]);
  const wording = new EndingWording(fortress);
  expect(wording.occasions("loses")).toHaveLength(3);
  expect(wording.occasions("loses", present)).toEqual([wording.occasions("loses")[1]]);
});

import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { cycling, room } from "../../testing/fortresses";
import { Playback } from "../playback/playback";

const part = (condition: string, more: object) => ({ condition, target: null, n: null, ...more });

test.each([
  [part("finds", { target: "#", place: "up" }), true, "there was a wall above"],
  [part("finds", { target: "b", place: "ahead" }), false, "there was no b ahead"],
  [part("sees", { target: "b", place: "right", negated: true }), false, "it saw b to the right"],
  [part("open", { place: "behind" }), false, "the way was blocked behind it"],
  [part("facing", { place: "up" }), false, "it faced right"],
  [part("key", { place: "action" }), false, "it had no key"],
  [part("within", { target: "b", n: { kind: "x" } }), false, "nearest b was 2 away, needs 1"],
  [part("nextTo", { target: "b", negated: true }), true, "nearest b was 2 away, needs more than 1"],
  [
    part(">", { left: { kind: "count", target: "b" }, right: 0 }),
    true,
    "the b count is 1, needs more than 0",
  ],
  [
    part("<", { left: 2, right: { kind: "+", left: { kind: "x" }, right: 4 }, negated: true }),
    false,
    "its column + 4 is 5 (its column is 1), needs at most 2",
  ],
  [part("chance", { n: 0.01 }), false, expect.stringMatching(/of 10000, needs 1 or less$/)],
])("the X-ray explains %j", (asked, held, reason) => {
  const seer = cycling("a", "idle");
  seer.edges = [{ source: 0, destination: 0, ...asked }];
  const playback = new Playback(new Program(room(["a.b"], [seer, cycling("b", "idle")])));
  playback.inspector.examine(playback.state.instances[0]);
  playback.transport.step();
  expect(playback.inspector.subject.trial.findings).toMatchObject([{ held, reason }]);
});

import { expect, test } from "vitest";
import { corridor, cycling, entity } from "../../testing/fortresses";
import { endingOf, replayCaption } from "./captions";
import { followLink } from "./links";
import { Playback } from "./playback";
import { whyNoScore } from "./scoring";

const always = () => true;
const term = (kind: string, target = null, on = null, n = null) => ({ kind, target, on, n });
const walker = [cycling("@", "play_move")];
const game = (more = {}) =>
  new Playback(corridor("@....", walker, { win: [term("ticks", null, null, 2)], ...more }));

const press = (keys: string) => (run: Playback) => [...keys].map((key) => run.transport.press(key));
const link = (parts: string) => (run: Playback) => followLink(run, `#seed=1&${parts}&replay=1`);
const watch = link("keys=RR&tick=0&by=ada");
const undo = (run: Playback) => run.transport.undo();
const reset = (run: Playback) => run.reset();
const showMe = (keys: string) => (run: Playback) => run.transport.perform([...keys]);

test.each([
  [[press("RR")], "You win", null],
  [[watch], "ada wins", "these moves came from a link"],
  [[link("keys=RR&tick=2")], "The shared run wins", "these moves came from a link"],
  [
    [link("keys=RR&tick=2&by=Visit+my+shop")],
    "The shared run wins",
    "these moves came from a link",
  ],
  [[watch, undo, press("L")], "You win", "some moves came from a link"],
  [[watch, undo, undo, press("RR")], "You win", null],
  [[watch, reset, press("RR")], "You win", null],
  [
    [watch, reset, (run) => run.open(run.earlier.runs[0])],
    "ada wins",
    "these moves came from a link",
  ],
  [[press("R"), showMe("R")], "The solver wins", "the solver made some moves"],
  [[(run) => run.transport.setAutopilot(true)], "Autopilot wins", "autopilot was used"],
  [[(run) => run.reset("2"), press("RR")], "You win", "only the maker's seed counts"],
])(
  "case %#: the ending says whose win it is, and why it has no score",
  (operations, title, why) => {
    const playback = game();
    for (const operation of operations) {
      operation(playback);
      playback.transport.work(9, always);
    }
    expect([endingOf(playback).title, whyNoScore(playback)]).toEqual([title, why]);
  },
);

test("a game with a random seed says that it has no leaderboard", () => {
  expect(whyNoScore(game({ seed: "__RANDOM__" }))).toContain("random seed");
});

test("a run is said to be another's until the watcher moves", () => {
  const playback = game();
  link("keys=RR&tick=1&by=ada&hinted=1")(playback);
  playback.transport.work(0, always);
  expect(replayCaption(playback)).toBe("ada's run, made with a hint.");
  playback.transport.press("L");
  expect(replayCaption(playback)).toBeNull();
});

test.each([
  [term("all", "b", "a"), "No b is left."],
  [term("any", "a"), "There is a on the map."],
])("an ending tells what is on the board, for %o", (goal, reason) => {
  const cast = [cycling("a", "move"), cycling("b", "die")];
  const playback = new Playback(corridor("a..b", cast, { lose: [goal] }));
  playback.transport.work(9, always);
  expect(endingOf(playback).reason).toBe(reason);
});

test.each([
  ["chase @", ".", "all", "A Zombie caught the Digger."],
  ["idle", "R", "all", "The Digger ran into a Zombie."],
  ["take @", ".", "no", "A Zombie took the last Digger."],
])("a loss says what happened, when the enemy does %s", (action, key, kind, reason) => {
  const cast = [
    { ...cycling("@", "play_move"), name: "Digger" },
    { ...entity("Z", action), name: "Zombie" },
  ];
  const lose = [term(kind, "@", kind === "all" ? "Z" : null)];
  const playback = new Playback(corridor("@Z", cast, { lose }));
  playback.transport.press(key);
  expect(endingOf(playback).reason).toBe(reason);
});

test("a link to a tick after the end blames no keys", () => {
  const playback = game();
  link("keys=RRRR&tick=4")(playback);
  playback.transport.work(0, always);
  expect(playback.transport.notice).toBe("The run ends before tick 4.");
});

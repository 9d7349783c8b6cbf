import { beforeEach, expect, test } from "vitest";
import { Program } from "../../engine/program";
import { CHOICES } from "../../model/vocabulary";
import { cycling, room } from "../../testing/fortresses";
import { Playback } from "../playback/playback";
import { listen, switchSound, useMute } from "./audible";
import { RECIPES } from "./recipes";

const BIRD = {
  ...cycling("b", "idle"),
  nodes: [{ action: "sound", target: null, text: "blip", position: null }],
};

function hearing(row: string) {
  const cast = row.includes("@") ? [BIRD, cycling("@", "idle", "play_move")] : [BIRD];
  const playback = new Playback(new Program(room([row], cast, { version: 2 })));
  const heard: string[] = [];
  listen(playback, (name) => heard.push(name));
  const run = () => playback.transport.work(5, () => true);
  return { playback, transport: playback.transport, heard, run };
}

beforeEach(() => useMute.setState({ muted: false }));

test("each sound of the language has a recipe", () => {
  expect(Object.keys(RECIPES).sort()).toEqual(CHOICES.sounds.toSorted());
});

test("a game is silent until it is played, and then a crowd sounds once a tick", () => {
  const { playback, transport, heard, run } = hearing("@bbbb");
  run();
  expect([playback.now.tick, heard]).toEqual([1, []]);
  transport.press(".");
  expect(heard).toEqual(["blip"]);
  playback.load(playback.program);
  run();
  expect(heard).toEqual(["blip"]);
});

test("going back, going forward again and catching up are silent, as is a muted game", () => {
  const { playback, transport, heard, run } = hearing("@b");
  for (const key of "...") transport.press(key);
  heard.length = 0;
  const saved = transport.save();
  transport.seek(0);
  transport.redo();
  playback.open(saved);
  transport.work(0, () => true);
  expect(playback.now.tick).toBe(saved.tick);
  switchSound(playback, false);
  transport.press(".");
  run();
  expect(heard).toEqual([]);
});

test("a living world is silent until its sound is asked for, even if it was started by hand", () => {
  const { playback, transport, heard, run } = hearing("b");
  transport.toggle();
  transport.toggle();
  run();
  expect([playback.now.tick, heard]).toEqual([5, []]);
  switchSound(playback, true);
  run();
  expect(heard).toHaveLength(5);
});

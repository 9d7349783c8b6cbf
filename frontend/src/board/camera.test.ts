import { expect, test } from "vitest";
import { Simulation } from "../engine/simulation";
import { corridor, cycling, entity } from "../testing/fortresses";
import { Camera } from "./camera";

const view = { width: 3, height: 3 };

test("it shows the room in which the player was taken, though it had only just come in", () => {
  const cast = [cycling("@", "play_move"), entity("Z", "take @")];
  const lose = [{ kind: "no", target: "@", on: null, n: null }];
  const simulation = Simulation.start(corridor(".@Z.", cast, { view, lose }));
  const camera = new Camera(simulation.state.program);
  expect(camera.follow(simulation.state).x).toBe(0);
  simulation.step("R");
  expect(simulation.status).toBe("lost");
  expect(camera.follow(simulation.state).x).toBe(3);
});

test("a world with no player is shown whole, until there is a subject", () => {
  const { state } = Simulation.start(corridor("...a", [cycling("a", "idle")], { view }));
  const camera = new Camera(state.program);
  expect(camera.follow(state)).toMatchObject({ x: 0, width: 6 });
  expect(camera.follow(state, state.instances[0])).toMatchObject({ x: 3, width: 3 });
});

"""Steps a second with observations, on one core, beside Minigrid. Actions are random."""

import argparse
import time
from statistics import median
from typing import Any

import gymnasium
import minigrid  # noqa: F401
import numpy as np

from fortress.envs import FortressVectorEnv

REPEATS = 7
WORLDS = 256


def alone(env: gymnasium.Env[Any, Any], actions: int, steps: int) -> float:
    env.reset(seed=0)
    chosen = np.random.default_rng(0).integers(actions, size=steps).tolist()
    start = time.process_time()
    for action in chosen:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return steps / (time.process_time() - start)


def together(env: FortressVectorEnv, steps: int) -> float:
    env.reset(seed=0)
    chosen = np.random.default_rng(0).integers(5, size=(steps, WORLDS))
    start = time.process_time()
    for actions in chosen:
        env.step(actions)
    return chosen.size / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="*", default=["ducklings"])
    peer = gymnasium.make("MiniGrid-Empty-8x8-v0")
    print("| Fortress | Minigrid | Ours | Ours ÷ Minigrid | Vector of 256 |")
    for world in parser.parse_args().worlds:
        ours, vector = gymnasium.make("Fortress-v0", world=world), FortressVectorEnv(world, WORLDS)
        rounds = [
            (alone(peer, 3, 3000), alone(ours, 5, 30_000), together(vector, 1000))
            for _ in range(REPEATS)
        ]
        theirs, one, many = (median(rates) for rates in zip(*rounds, strict=True))
        ratio = median(one / theirs for theirs, one, _ in rounds)
        print(f"| {world} | {theirs:,.0f} | {one:,.0f} | {ratio:.1f} | {many:,.0f} |")


if __name__ == "__main__":
    main()

from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import assume, given
from hypothesis import strategies as st
from pettingzoo.test import parallel_api_test, parallel_seed_test

import fortress
from fortress.envs import FortressEnv, FortressParallelEnv, FortressVectorEnv
from tests.support.strategies import random_fortress
from tests.support.texts import ONE_CRATE, REPLAYS, SEEDED_POND, example

KEYS = "UDLR."
CRATE = fortress.parse(ONE_CRATE)
TWO_KEEPERS = fortress.parse(
    ONE_CRATE.replace("#..#...#", "#&.#...#").replace(
        "X - ", "&\n-- NODES --\n0: play_move\n\nX - "
    )
)


def planes_of(world, frame):
    planes = np.zeros((1 + len(world.entities), world.height, world.width), np.uint8)
    planes[0] = [[cell == "#" for cell in row] for row in world.map]
    for one in frame.instances:
        planes[1 + list(world.labels()).index(one.glyph), one.y, one.x] += 1
    return planes


@pytest.mark.parametrize("stem", REPLAYS)
def test_each_game_passes_gymnasiums_checks_and_its_replay_wins(stem):
    env = gymnasium.make("Fortress-v0", world=stem).unwrapped
    check_env(env)
    env.reset(seed=int(fortress.parse(example(stem)).seed))
    *_, (_, reward, terminated, truncated, info) = [
        env.step(KEYS.index(key)) for key in REPLAYS[stem]
    ]
    assert (reward >= 1, terminated, truncated, info) == (True, True, False, {"status": "won"})


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("world", [TWO_KEEPERS, "ducklings"], ids=["two seats", "ducklings"])
def test_the_parallel_environment_passes_pettingzoos_tests(world):
    parallel_api_test(FortressParallelEnv(world, max_ticks=50), num_cycles=200)
    parallel_seed_test(lambda: FortressParallelEnv(world))


def test_each_seat_steers_its_own_entity():
    env = FortressParallelEnv(TWO_KEEPERS, render_mode="ansi")
    env.reset(seed=1)
    env.step({"@": KEYS.index("R")})
    env.step({"@": KEYS.index("R"), "&": KEYS.index("U")})
    assert env.render() == "########\n#&.@*.X#\n#..#...#\n########\n"


@given(st.integers(0, 2**32), st.text(KEYS, min_size=1, max_size=20))
def test_an_episode_is_the_run_that_its_seed_and_keys_give(seed, keys):
    world = random_fortress(seed, "abc")
    assume(world.playable)
    env = FortressEnv(world, max_ticks=40)
    seen, _ = env.reset(seed=seed)
    for played, key in enumerate(keys, start=1):  # noqa: B007
        seen, _, terminated, truncated, info = env.step(KEYS.index(key))
        if terminated or truncated:
            break
    *_, last = fortress.run(world, seed, 40, inputs=keys[:played])
    assert (info["status"], terminated) == (last.status, last.status != "running")
    assert truncated == (last.tick == 40 and not terminated)
    assert (seen == planes_of(world, last)).all()


@pytest.mark.parametrize(
    ("goals", "shaped", "rewards"),
    [
        ("win: all * on X", True, [0, 0, 0, 2]),
        ("win: all * on X", False, [0, 0, 0, 1]),
        ("win: ticks 2 and no X\nlose: ticks 4", True, [0.25, 0.25, 0, -1]),
    ],
)
def test_the_reward_is_the_outcome_and_the_progress_toward_the_goal(goals, shaped, rewards):
    env = FortressEnv(fortress.parse(ONE_CRATE.replace("win: all * on X", goals)), shaped=shaped)
    env.reset()
    assert [env.step(KEYS.index("R"))[1] for _ in range(4)] == rewards


def test_the_vector_environment_is_so_many_single_ones_that_start_afresh():
    vector = gymnasium.make_vec("Fortress-v0", 3, world="midnight-snack", max_ticks=25)
    assert isinstance(vector, FortressVectorEnv)
    singles = [FortressEnv("midnight-snack", max_ticks=25) for _ in range(3)]
    seeds, over = [10, 11, 12], [False] * 3
    assert (
        vector.reset(seed=10)[0]
        == [one.reset(seed=s)[0] for one, s in zip(singles, seeds, strict=True)]
    ).all()
    for actions in np.random.default_rng(0).integers(5, size=(100, 3)):
        together = vector.step(actions)
        assert together[0] in vector.observation_space
        for at, single in enumerate(singles):
            seeds[at] += 3 * over[at]
            alone = (
                (single.reset(seed=seeds[at])[0], 0, 0, 0) if over[at] else single.step(actions[at])
            )
            assert all(np.array_equal(together[part][at], alone[part]) for part in range(4))
            over[at] = bool(alone[2] or alone[3])
    assert min(seeds) > 16
    vector.reset(seed=[5, 6, 5])
    first, second, third = [vector.step([4] * 3) for _ in range(5)][-1][0]
    assert (np.array_equal(first, third), np.array_equal(first, second)) == (True, False)


def test_the_picture_follows_the_player():
    env = FortressEnv(CRATE, render_mode="rgb_array")
    env.reset()
    before = env.render()
    env.step(KEYS.index("D"))
    assert before.shape == (4 * 16, 8 * 16, 3)
    assert (env.render()[32:48, 16:32] == before[16:32, 16:32]).all()


def test_a_misuse_is_told_why():
    single, vector = FortressEnv(CRATE), FortressVectorEnv(CRATE, 2)
    with pytest.raises(RuntimeError, match="reset"):
        single.step(0)
    single.reset(), vector.reset()
    for misuse, mentions in [
        (lambda: single.step(5), "0 to 4"),
        (lambda: single.step("R"), "0 to 4"),
        (lambda: vector.step([0, -1]), "0 to 4"),
        (lambda: vector.step([0]), "give 2"),
        (lambda: FortressEnv(fortress.parse(SEEDED_POND)), "no play_ node"),
        (lambda: FortressEnv(replace(CRATE, map=(), instances=())), "map"),
    ]:
        with pytest.raises(ValueError, match=mentions):
            misuse()

import copy
import pickle
from dataclasses import replace
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import assume, given
from hypothesis import strategies as st
from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test
from pettingzoo.utils import parallel_to_aec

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
        ("win: ticks >= 4", True, [0.25, 0.25, 0.25, 1.25]),
        ("win: 3 - ticks < 0", True, [0.25, 0.25, 0.25, 1.25]),
        ("win: ticks mod 2 = 0 and ticks = 4", True, [-0.375, 0.625, -0.375, 1.625]),
        ("win: ticks 2 and no X\nlose: ticks 4", True, [0.25, 0.25, 0, -1]),
    ],
)
def test_the_reward_is_the_outcome_and_the_progress_toward_the_goal(goals, shaped, rewards):
    env = FortressEnv(fortress.parse(ONE_CRATE.replace("win: all * on X", goals)), shaped=shaped)
    env.reset()
    assert [env.step(KEYS.index("R"))[1] for _ in range(4)] == rewards


def test_an_episode_that_has_ended_stays_so_and_pays_once():
    env = FortressEnv(CRATE)
    env.reset()
    *_, won, after = [env.step(KEYS.index("R")) for _ in range(5)]
    assert (won[1:3], after[1:]) == ((2, True), (0, True, False, {"status": "won"}))
    assert (after[0] == won[0]).all()


def test_the_state_is_what_every_seat_sees():
    env = FortressParallelEnv(TWO_KEEPERS)
    state_test(parallel_to_aec(env), env)
    env.reset(seed=np.int64(1))
    for _ in range(4):
        seen, rewards, *_ = env.step({"@": KEYS.index("R")})
        assert (env.state() == seen["&"]).all()
    assert (rewards, env.agents) == ({"@": 2, "&": 2}, [])


def test_no_space_is_one_that_stable_baselines_would_divide_by_255():
    def is_picture(space):  # by its is_image_space
        is_bytes = space.dtype == np.uint8 and len(space.shape) == 3
        return is_bytes and (space.low == 0).all() and (space.high == 255).all()

    single, parallel = FortressEnv(CRATE), FortressParallelEnv(CRATE)
    assert not is_picture(single.observation_space)
    assert not is_picture(FortressVectorEnv(CRATE, 2).single_observation_space)
    assert not is_picture(parallel.observation_space("@"))
    assert single.reset()[0][1].sum() == 1


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    ("make", "action"),
    [
        (partial(gymnasium.make, "Fortress-v0"), int),
        (partial(FortressVectorEnv, num_envs=2), lambda key: [key, 4]),
        (FortressParallelEnv, lambda key: {"@": key}),
    ],
    ids=["single", "vector", "parallel"],
)
def test_a_copy_made_in_an_episode_goes_on_alike_and_apart(duplicate, make, action):
    def play_on(env):
        steps = [env.step(action(KEYS.index(key))) for key in keys[3:]]
        return steps, env.render(), env.reset()

    keys = REPLAYS["midnight-snack"]
    world = fortress.parse(example("midnight-snack"))
    env = make(world=world, render_mode="rgb_array")
    env.reset(seed=int(world.seed))
    for key in keys[:3]:
        env.step(action(KEYS.index(key)))
    env.render()
    twins = play_on(duplicate(env))
    assert data_equivalence(twins, play_on(env), exact=True)
    reward = twins[0][-1][1]
    assert np.max(reward["@"] if isinstance(reward, dict) else reward) >= 1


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

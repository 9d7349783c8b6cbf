import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test

import fortress
from fortress.envs import FortressEnv, FortressParallelEnv, FortressVectorEnv
from tests.support.games import TOLL_ROAD
from tests.support.random_rules import random_fortress_2
from tests.support.texts import ONE_CRATE

WORLD = fortress.parse(TOLL_ROAD)
KEYS = "UDLR.X"
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def planes_of(env, frame):
    planes = dict(zip(env.planes, np.zeros(env.observation_space.shape, int), strict=True))
    for name, value in frame.numbers.items():
        planes[name][:] = value
    for one in reversed(frame.instances):
        planes[f"count {one.glyph}"][one.y, one.x] += 1
        facing = zip(("facing x", "facing y"), STEPS[one.facing], strict=True)
        for name, value in [*facing, *one.numbers.items()]:
            planes[f"{name} of {one.glyph}"][one.y, one.x] = value
    return np.array(list(planes.values()))


def test_only_a_fortress_that_asks_for_the_action_key_has_a_sixth_action():
    plain = FortressEnv(fortress.parse(ONE_CRATE))
    assert (plain.action_space.n, plain.observation_space.dtype) == (5, np.uint8)
    assert plain.planes == ["walls", "count @", "count *", "count X"]
    assert (
        FortressEnv(fortress.parse(TOLL_ROAD.replace("key action", "key any"))).action_space.n == 5
    )
    assert FortressEnv(WORLD).action_space.n == 6
    plain.reset()
    with pytest.raises(ValueError, match="from 0 to 4"):
        plain.step(5)


def test_each_environment_plays_a_level_from_the_starts_given():
    chosen = {"level": 2, "numbers": {"toll": 2}, "shaped": False}
    single, parallel = FortressEnv(WORLD, **chosen), FortressParallelEnv(WORLD, **chosen)
    vector = FortressVectorEnv(WORLD, 2, **chosen)
    for env in (single, parallel, vector):
        env.reset(seed=1)
    for action in map(KEYS.index, "XRRRX"):
        seen, reward, ended, *_ = single.step(action)
        assert np.array_equal(seen, parallel.step({"@": action})[0]["@"])
        assert np.array_equal(seen, vector.step(np.array([action, action]))[0][1])
    assert (reward, ended, seen[single.planes.index("paid of @"), 1, 4]) == (1, True, 2)


@pytest.mark.parametrize(
    ("chosen", "mentions"), [({"level": 3}, "no level 3"), ({"numbers": {"toll": 10}}, "0 to 9")]
)
def test_a_level_or_a_start_that_does_not_suit_is_refused(chosen, mentions):
    with pytest.raises(ValueError, match=mentions):
        FortressEnv(WORLD, **chosen)


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_they_pass_gymnasiums_and_pettingzoos_checks():
    check_env(gymnasium.make("Fortress-v0", world=WORLD, level=2).unwrapped)
    parallel_api_test(FortressParallelEnv(WORLD, level=2, max_ticks=50), num_cycles=200)


def test_an_observation_holds_the_frames_numbers_and_facing():
    worlds = [
        world for world in map(random_fortress_2, range(60)) if world.playable and world.version > 1
    ]
    assert len(worlds) > 10
    for world in worlds:
        env = FortressEnv(world, max_ticks=20, level=world.level_count)
        env.reset(seed=1)
        for action in (0, 3, 1, 2):
            seen, *_ = env.step(action)
            assert seen in env.observation_space
            assert np.array_equal(seen[1:], planes_of(env, env._game.frame())[1:])

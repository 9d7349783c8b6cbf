import pickle
from unittest.mock import Mock

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import parallel_api_test

import fortress
from fortress.envs import FortressEnv, FortressParallelEnv
from tests.support.games import TOLL_ROAD
from tests.support.random_rules import random_fortress_2

PAIR = """\
@
-- NODES --
0: play_move

&
-- NODES --
0: play_move

-- INIT FORT --
#######
#@...&#
#######
"""


def cut_out(whole, x, y, width, height, wrap):
    if wrap:
        wide = np.pad(whole[:, 1:-1, 1:-1], [(0, 0), (10, 10), (10, 10)], "wrap")
    else:
        wide = np.pad(whole, [(0, 0), (9, 9), (9, 9)], "edge")
    top, left = y + 9 - height // 2, x + 9 - width // 2
    return wide[:, top : top + height, left : left + width]


def test_a_view_is_the_whole_map_cut_out_round_the_oldest_player():
    worlds = [fortress.parse(TOLL_ROAD), *(random_fortress_2(n, sides=(5, 8)) for n in range(40))]
    checked = {False: 0, True: 0}
    for world in filter(lambda one: one.playable, worlds):
        whole, near = FortressEnv(world), FortressEnv(world, view=(9, 5))
        players = [one.glyph for one in world.entities if one.playable]
        seen = [env.reset(seed=3)[0] for env in (whole, near)]
        place = world.width // 2, world.height // 2
        for action in np.random.default_rng(0).integers(5, size=15):
            instances = whole._game.frame().instances
            place = next(((one.x, one.y) for one in instances if one.glyph in players), place)
            assert np.array_equal(seen[1], cut_out(seen[0], *place, 9, 5, world.wrap))
            assert seen[1] in near.observation_space
            checked[world.wrap] += 1
            seen = [env.step(action)[0] for env in (whole, near)]
    assert min(checked.values()) > 30


@pytest.mark.parametrize("view", [None, 7])
def test_an_episode_of_a_set_is_that_of_its_level_alone(view):
    several = FortressEnv("cargo-bay", levels=range(2, 8), view=view, render_mode="ansi")
    drawn = []
    for seed in range(40):
        seen, info = several.reset(seed=seed)
        drawn.append(info["level"])
        single = FortressEnv("cargo-bay", level=info["level"], view=view, render_mode="ansi")
        alone, _ = single.reset(seed=seed)
        for action in (3, 1, 2, 0):
            _, height, width = alone.shape
            assert np.array_equal(seen[:, :height, :width], alone)
            assert seen[0, height:].all()
            assert seen[0, :, width:].all()
            assert several.render() == single.render()
            (seen, *outcome), (alone, *its_outcome) = several.step(action), single.step(action)
            assert outcome == its_outcome
    assert set(drawn) == set(range(2, 8))
    assert [several.reset(seed=seed)[1]["level"] for seed in range(40)] == drawn


def test_sets_for_training_and_testing_have_one_space_and_a_level_can_be_asked_for():
    training, testing = (FortressEnv("cargo-bay", levels=some) for some in ([1, 2], [8, 9]))
    assert training.observation_space == testing.observation_space
    assert {testing.reset(options={"level": 9})[1]["level"] for _ in range(9)} == {9}
    with pytest.raises(ValueError, match="level 1 is not among"):
        testing.reset(options={"level": 1})
    check_env(gymnasium.make("Fortress-v0", world="cargo-bay", levels=[1, 9], view=5).unwrapped)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_the_vector_still_gives_what_gymnasiums_does(mode):
    options = {"world": "ember-keep", "levels": [1, 3], "view": 5, "max_ticks": 4}
    ours = gymnasium.make_vec("Fortress-v0", 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec("Fortress-v0", 3, "sync", {"autoreset_mode": mode}, **options)
    assert data_equivalence(ours.reset(seed=1), theirs.reset(seed=1), exact=True)
    for number, actions in enumerate(np.random.default_rng(0).integers(5, size=(60, 3))):
        assert data_equivalence(ours.step(actions), theirs.step(actions), exact=True)
        if number == 30:
            ours = pickle.loads(pickle.dumps(ours))


def test_each_seat_sees_from_its_own_place():
    env = FortressParallelEnv(fortress.parse(PAIR), view=3, levels=[1])
    seen, _ = env.reset(seed=0)
    assert (seen["@"][1:, 1, 1].tolist(), seen["&"][1:, 1, 1].tolist()) == ([1, 0], [0, 1])
    assert env.state().shape == (3, 3, 7)
    parallel_api_test(env, 20)


def test_the_views_are_cut_out_once_for_all_the_seats():
    env = FortressParallelEnv(fortress.parse(PAIR), view=3)
    env.reset(seed=0)
    env._game._view_all = cutting = Mock(wraps=env._game._view_all)
    env.step({})
    assert cutting.call_count == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"view": 4}, "odd number"),
        ({"view": (3, 129)}, "up to 127"),
        ({"levels": [0, 1]}, "no level 0"),
        ({"levels": range(1, 10**12)}, "no level 11"),
        ({"levels": []}, "at least one"),
        ({"levels": [2], "level": 3}, "not both"),
    ],
)
def test_a_mistake_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        FortressEnv("cargo-bay", **options)

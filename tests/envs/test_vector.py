"""The vector environment, against Gymnasium's own over so many single ones."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from fortress.envs import FortressEnv, FortressVectorEnv

SNACK = {"world": "midnight-snack", "max_ticks": 25}


def pair(mode=AutoresetMode.NEXT_STEP, **options):
    ours = gymnasium.make_vec("Fortress-v0", 3, autoreset_mode=mode, **SNACK, **options)
    theirs = gymnasium.make_vec(
        "Fortress-v0", 3, "sync", {"autoreset_mode": mode}, **SNACK, **options
    )
    assert (type(ours), type(theirs)) == (FortressVectorEnv, SyncVectorEnv)
    return ours, theirs


def reset_both(envs, seed, mask=None):
    ours, theirs = (
        env.reset(seed=seed, options=None if mask is None else {"reset_mask": mask}) for env in envs
    )
    assert data_equivalence(ours, theirs, exact=True)


@pytest.mark.parametrize("most_steps", [None, 4])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_any_calls_give_what_gymnasiums_vector_gives(mode, most_steps):
    envs = ours, theirs = pair(mode, max_episode_steps=most_steps, render_mode="ansi")
    rng, episodes = np.random.default_rng(0), 0
    seeds = [None, 5, [0, 2, 0], [1, None, 7], [None] * 3]
    reset_both(envs, 10)
    for actions in rng.integers(5, size=(600, 3)):
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        assert step[0] in ours.observation_space
        ended = step[2] | step[3]
        episodes += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            reset_both(envs, None, ended)
        if rng.random() < 0.04:
            mask = rng.random(3) < 0.4
            reset_both(envs, seeds[rng.integers(len(seeds))], mask if mask.any() else None)
    assert episodes > 30
    assert (ours.render(), ours.np_random_seed) == (theirs.render(), theirs.np_random_seed)
    assert (ours.metadata, ours.observation_space) == (theirs.metadata, theirs.observation_space)


def test_seeds_that_lie_close_never_repeat_each_others_episodes():
    env = FortressVectorEnv(num_envs=2, max_episode_steps=1, **SNACK)
    infos = [env.reset(seed=[0, 2])[1], *(env.step([4, 4])[4] for _ in range(20))]
    assert len({seed for info in infos for seed in info.get("seed", ())}) == 22


@pytest.mark.parametrize("seed", [np.int64(4), np.array([4, 5]), (np.uint8(4), 5), range(4, 6)])
def test_numpys_integers_are_seeds_too(seed):
    _, info = FortressVectorEnv(num_envs=2).reset(seed=seed)
    assert info["seed"].tolist() == [4, 5]
    assert FortressEnv().reset(seed=info["seed"][1])[1] == {"seed": 5}


def test_a_seed_may_fill_64_bits():
    _, info = FortressVectorEnv(num_envs=2).reset(seed=[1, 2**64 - 1])
    assert info["seed"].tolist() == [1, 2**64 - 1]


@pytest.mark.parametrize(
    ("mask", "error"),
    [
        ([True] * 3, TypeError),
        (np.ones(3, int), TypeError),
        (np.ones(2, bool), ValueError),
        (np.zeros(3, bool), ValueError),
    ],
)
def test_a_bad_mask_is_refused_as_gymnasium_refuses_it(mask, error):
    for env in pair():
        env.reset()
        with pytest.raises(error, match="reset_mask"):
            env.reset(options={"reset_mask": mask})


def test_no_world_is_stepped_or_shown_before_its_reset():
    env = FortressVectorEnv(num_envs=2, max_episode_steps=1, autoreset_mode="Disabled")
    with pytest.raises(RuntimeError, match="call reset first"):
        env.reset(options={"reset_mask": np.array([True, False])})
    env.reset()
    env.step([0, 0])
    with pytest.raises(RuntimeError, match="have ended"):
        env.step([0, 0])

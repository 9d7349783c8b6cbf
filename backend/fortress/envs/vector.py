import operator
from collections.abc import Collection, Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fortress.engine.codes import STATUSES
from fortress.engine.inputs import Numbers
from fortress.envs.game import (
    METADATA,
    MOST_TICKS,
    FortressLike,
    Game,
    Observation,
    ViewSize,
    fortress_of,
)
from fortress.envs.levels import Levels, LevelSet
from fortress.envs.seeds import Seeds

Column = NDArray[Any]
Infos = dict[str, Any]
SeedChoice = SupportsIndex | Collection[SupportsIndex | None] | None

_STATUSES = np.array(STATUSES, object)
_NO_LIMIT = None, -1  # as gymnasium.make takes max_episode_steps


class FortressVectorEnv(VectorEnv[Observation, Column, Column]):
    """What `SyncVectorEnv` makes of so many `FortressEnv`s, in one compiled call."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        world: FortressLike = "crates",
        num_envs: int = 1,
        *,
        level: int = 1,
        levels: LevelSet = None,
        view: ViewSize = None,
        numbers: Numbers | None = None,
        max_ticks: int = MOST_TICKS,
        shaped: bool = True,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        fortress = fortress_of(world)
        self._levels = Levels(fortress, level, levels, numbers)
        self._game = Game(
            fortress, num_envs, (), max_ticks, shaped, render_mode, self._levels, view
        )
        self.planes = self._game.planes
        self._most_steps = None if max_episode_steps in _NO_LIMIT else max_episode_steps
        if self._most_steps is not None and self._most_steps < 1:
            raise ValueError("max_episode_steps must be at least 1")
        self.num_envs, self.render_mode = num_envs, render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._game.observation_space
        self.single_action_space = Discrete(len(self._game.keys))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seeds = [Seeds() for _ in range(num_envs)]
        self._steps = np.zeros(num_envs, int)
        self._ended = np.zeros(num_envs, bool)

    @property  # type: ignore[misc]
    def np_random(self) -> tuple[np.random.Generator, ...]:  # type: ignore[override]
        return tuple(seeds.generator for seeds in self._seeds)

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        return tuple(seeds.origin for seeds in self._seeds)

    def reset(
        self, *, seed: SeedChoice = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        seeds = self._begin_episodes(self._mask_in(options or {}), self._one_for_each(seed))
        return self._game.seen(self._game.start(seeds, options)), self._seed_infos(seeds)

    def step(self, actions: Column) -> tuple[Observation, Column, Column, Column, Infos]:
        arena = self._game.arena
        arena.actions[:, 0] = self._checked(actions)
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise RuntimeError('reset those that have ended first, with options={"reset_mask": …}')
        stepping = ~self._ended
        seeds = self._begin_episodes(self._ended)
        observations = self._game.seen(self._game.step(seeds))
        rewards, terminated, truncated = (
            arena.episodes[name].copy() for name in ("reward", "terminated", "truncated")
        )
        self._steps += stepping
        if self._most_steps:
            truncated |= self._steps >= self._most_steps
        self._ended = terminated | truncated
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            observations, infos = self._restart_at_once(observations)
        else:
            infos = self._status_infos(stepping) | self._seed_infos(seeds)
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...]:
        return tuple(map(self._game.render, range(self.num_envs)))

    def _begin_episodes(
        self, mask: Column, given: list[SupportsIndex | None] | None = None
    ) -> dict[int, int]:
        """The seed of each one's next episode, by its number."""
        numbers = mask.nonzero()[0].tolist()
        seeds = {at: self._seeds[at].choose(given[at] if given else None) for at in numbers}
        if numbers:
            self._steps[numbers] = 0
            self._ended[numbers] = False
        return seeds

    def _restart_at_once(self, observations: Observation) -> tuple[Observation, Infos]:
        ended = self._ended.copy()
        last_seen = np.full(self.num_envs, None, object)
        for number in np.flatnonzero(ended):
            last_seen[number] = observations[number].copy()
        infos = self._status_infos(~ended) | _info("final_obs", last_seen, ended)
        infos |= _info("final_info", self._status_infos(ended), ended)
        seeds = self._begin_episodes(ended)
        return self._game.seen(self._game.start(seeds)), infos | self._seed_infos(seeds)

    def _status_infos(self, mask: Column) -> Infos:
        statuses = _STATUSES[self._game.arena.episodes["status"]]
        statuses[~mask] = None
        return _info("status", statuses, mask) if mask.any() else {}

    def _seed_infos(self, seeds: Mapping[int, int]) -> Infos:
        if not seeds:
            return {}
        column = np.zeros(self.num_envs, int if max(seeds.values()) < 2**63 else object)
        column[[*seeds]] = [*seeds.values()]
        mask = np.zeros(self.num_envs, bool)
        mask[[*seeds]] = True
        levels = _info("level", self._game.level_of * mask, mask) if self._levels.is_set else {}
        return _info("seed", column, mask) | levels

    def _one_for_each(self, seed: SeedChoice) -> list[SupportsIndex | None] | None:
        if seed is None:
            return None
        if not isinstance(seed, Collection):
            return [operator.index(seed) + number for number in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"give one seed, or {self.num_envs}")
        return list(seed)

    def _mask_in(self, options: Mapping[str, Any]) -> Column:
        mask = options.get("reset_mask", np.ones(self.num_envs, bool))
        if not isinstance(mask, np.ndarray) or mask.dtype != bool:
            raise TypeError("reset_mask must be a NumPy array of booleans")
        if mask.shape != (self.num_envs,) or not mask.any():
            raise ValueError(f"reset_mask must hold {self.num_envs} booleans, at least one true")
        return mask

    def _checked(self, actions: Column) -> Column:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"give {self.num_envs} actions: {self._game.action_help}")
        if given.min() < 0 or given.max() >= len(self._game.keys):
            raise ValueError(self._game.action_help)
        return given


def _info(name: str, values: object, mask: Column) -> Infos:
    """Gymnasium's form: beside the values, a mask of the environments that have one."""
    return {name: values, f"_{name}": mask.copy()}

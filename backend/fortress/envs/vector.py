from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fortress.engine.inputs import KEYS
from fortress.envs.game import (
    BAD_ACTION,
    METADATA,
    MOST_TICKS,
    Game,
    Observation,
    Source,
    fortress_of,
)

Column = NDArray[Any]


class FortressVectorEnv(VectorEnv[Observation, Column, Column]):
    """Many runs in one call. One that has ended starts afresh at the next step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        world: Source = "crates",
        num_envs: int = 1,
        *,
        max_ticks: int = MOST_TICKS,
        shaped: bool = True,
        render_mode: str | None = None,
    ) -> None:
        self._game = Game(fortress_of(world), num_envs, (), max_ticks, shaped, render_mode)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = self._game.observation_space
        self.single_action_space = Discrete(len(KEYS))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"give one seed, or {self.num_envs}")
            return self._game.start(*seed), {}
        super().reset(seed=seed)
        first = int(self.np_random.integers(2**63)) if seed is None else seed
        return self._game.start(*range(first, first + self.num_envs)), {}

    def step(self, actions: Column) -> tuple[Observation, Column, Column, Column, dict[str, Any]]:
        given, arena = np.asarray(actions), self._game.arena
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"give {self.num_envs} actions: {BAD_ACTION}")
        if given.min() < 0 or given.max() >= len(KEYS):
            raise ValueError(BAD_ACTION)
        arena.actions[:, 0] = given
        observations = self._game.step()
        rewards, terminated, truncated = (
            arena.episodes[name].copy() for name in ("reward", "terminated", "truncated")
        )
        return observations, rewards, terminated, truncated, {}

    def render(self) -> tuple[Any, ...] | None:
        return tuple(map(self._game.render, range(self.num_envs))) if self.render_mode else None

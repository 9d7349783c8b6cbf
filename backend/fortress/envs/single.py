from typing import Any

import gymnasium
from gymnasium.spaces import Discrete

from fortress.engine.inputs import KEYS
from fortress.engine.simulation import STATUSES
from fortress.envs.game import (
    BAD_ACTION,
    METADATA,
    MOST_TICKS,
    Game,
    Observation,
    Source,
    fortress_of,
)

_ACTIONS = range(len(KEYS))


class FortressEnv(gymnasium.Env[Observation, Any]):
    """A step is one key, and the ticks up to the next that takes one."""

    metadata = METADATA

    def __init__(
        self,
        world: Source = "crates",
        *,
        max_ticks: int = MOST_TICKS,
        shaped: bool = True,
        render_mode: str | None = None,
    ) -> None:
        self._game = Game(fortress_of(world), 1, (), max_ticks, shaped, render_mode)
        self.render_mode = render_mode
        self.observation_space, self.action_space = (
            self._game.observation_space,
            Discrete(len(KEYS)),
        )
        arena = self._game.arena
        self._actions, self._episodes = arena.actions, arena.episodes
        self._statuses = arena.worlds.run["status"]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The run has this very seed, so `fortress run --seed` repeats it."""
        super().reset(seed=seed)
        chosen = int(self.np_random.integers(2**63)) if seed is None else seed
        return self._game.start(chosen)[0], {"seed": chosen}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if action not in _ACTIONS:
            raise ValueError(BAD_ACTION)
        self._actions[0, 0] = action
        observation = self._game.step()[0]
        _, _, reward, terminated, truncated, _ = self._episodes.item()
        return (
            observation,
            reward,
            terminated,
            truncated,
            {"status": STATUSES[self._statuses.item()]},
        )

    def render(self) -> Any:  # noqa: ANN401
        return self._game.render()

from typing import Any, SupportsIndex

import gymnasium
from gymnasium.spaces import Discrete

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
from fortress.envs.seeds import draw_seed, plain_seed


class FortressEnv(gymnasium.Env[Observation, Any]):
    """A step is one key, and the ticks up to the next that takes one."""

    metadata = METADATA

    def __init__(
        self,
        world: FortressLike = "crates",
        *,
        level: int = 1,
        levels: LevelSet = None,
        view: ViewSize = None,
        numbers: Numbers | None = None,
        max_ticks: int = MOST_TICKS,
        shaped: bool = True,
        render_mode: str | None = None,
    ) -> None:
        fortress = fortress_of(world)
        chosen = Levels(fortress, level, levels, numbers)
        self._game = Game(fortress, 1, (), max_ticks, shaped, render_mode, chosen, view)
        self.planes = self._game.planes
        self.render_mode = render_mode
        self.observation_space = self._game.observation_space
        self.action_space = Discrete(len(self._game.keys))

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The run has this very seed, so `fortress run --seed` repeats it."""
        given = plain_seed(seed)
        super().reset(seed=given)
        chosen = draw_seed(self.np_random) if given is None else given
        (observation,) = self._game.seen(self._game.start({0: chosen}, options))
        return observation, self._game.info(0, chosen)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if action not in range(len(self._game.keys)):
            raise ValueError(self._game.action_help)
        arena = self._game.arena
        arena.actions[0, 0] = action
        observation = self._game.seen(self._game.step())[0]
        *_, status, reward, terminated, truncated = arena.episodes.item()
        status = STATUSES[status]
        return observation, reward, terminated, truncated, {"status": status}

    def render(self) -> Any:  # noqa: ANN401
        return self._game.render()

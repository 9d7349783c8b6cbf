from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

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

Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class FortressParallelEnv(ParallelEnv[str, Observation, int]):  # type: ignore[misc]
    """A seat for each playable entity, named by its glyph. They share the goal."""

    metadata = {**METADATA, "name": "fortress_v0"}  # noqa: RUF012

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
        self.possible_agents = [entity.glyph for entity in fortress.entities if entity.playable]
        self.agents: list[str] = []
        self.render_mode = render_mode
        chosen = Levels(fortress, level, levels, numbers)
        self._game = Game(
            fortress, 1, self.possible_agents, max_ticks, shaped, render_mode, chosen, view
        )
        self.planes = self._game.planes
        self.state_space = self._game.whole_space
        self.observation_spaces = dict.fromkeys(self.possible_agents, self._game.observation_space)
        self.action_spaces = {
            agent: Discrete(len(self._game.keys)) for agent in self.possible_agents
        }
        self._seeds = Seeds()

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        chosen = self._seeds.choose(seed)
        self.agents = list(self.possible_agents)
        seen = self._seen_by_each(self._game.start({0: chosen}, options))
        return seen, {agent: self._game.info(0, chosen) for agent in self.agents}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """A seat with no action skips."""
        seated, arena = self.agents, self._game.arena
        if not seated:
            return {}, {}, {}, {}, {}
        if strangers := actions.keys() - set(seated):
            raise ValueError(f"there is no seat {strangers.pop()!r}: the seats are {seated}")
        if any(action not in range(len(self._game.keys)) for action in actions.values()):
            raise ValueError(self._game.action_help)
        arena.actions[0] = [actions.get(agent, self._game.keys.index(".")) for agent in seated]
        seen = self._seen_by_each(self._game.step())
        *_, reward, terminated, truncated = arena.episodes.item()
        self.agents = [] if terminated or truncated else seated
        return (
            seen,
            dict.fromkeys(seated, reward),
            dict.fromkeys(seated, terminated),
            dict.fromkeys(seated, truncated),
            {agent: {} for agent in seated},
        )

    def state(self) -> Observation:
        """The whole map."""
        seen: Observation = self._game.observe()[0]
        return seen

    def render(self) -> Any:  # noqa: ANN401
        return self._game.render()

    def _seen_by_each(self, wholes: Observation) -> Observations:
        return dict(zip(self.possible_agents, self._game.seen_by_each(wholes)[0], strict=True))

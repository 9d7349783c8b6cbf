"""What the three environments share: some runs of one fortress, and how they are seen."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from fortress.compiling.jit import bound
from fortress.engine.frames import Frame
from fortress.engine.inputs import KEYS, Run
from fortress.engine.programs import pack
from fortress.engine.stepping import Stepper, stack_of_states
from fortress.envs.kernel import EPISODE, MOST_COUNTED, TERMS, Arena, Order, step_all
from fortress.examples import example
from fortress.model.characters import WALL
from fortress.model.fortress import Fortress
from fortress.render.png import MapRenderer
from fortress.render.text import draw_text
from fortress.text import load

FortressLike = Fortress | str | os.PathLike[str]
Observation = NDArray[np.uint8]

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 6}
MOST_TICKS = 1000  # by default
BAD_ACTION = f"an action is a number from 0 to {len(KEYS) - 1}, for the keys {' '.join(KEYS)}"

_CELL_PIXELS = 16


def fortress_of(source: FortressLike) -> Fortress:
    """Itself, a file, or a bundled example by its name."""
    if isinstance(source, Fortress):
        return source
    if Path(source).exists():
        return load(source)
    try:
        return example(str(source))
    except ValueError as unknown:
        raise FileNotFoundError(f"{source} is no file, and {unknown}") from None


class Game:
    def __init__(
        self,
        fortress: Fortress,
        runs: int,
        seats: Sequence[str],
        most_ticks: int,
        shaped: bool,
        render_mode: str | None,
    ) -> None:
        """Each glyph in `seats` has an action of its own. With none, one action serves all."""
        self._packed = pack(fortress)
        if not fortress.playable:
            raise ValueError("this fortress has no play_ node, so there is nothing to steer")
        if runs < 1 or most_ticks < 1:
            raise ValueError("num_envs and max_ticks must be at least 1")
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError('render_mode is None, "ansi" or "rgb_array"')
        self.fortress, self._render_mode = fortress, render_mode
        glyphs = list(fortress.labels())
        self.arena = Arena(
            states=stack_of_states(self._packed, Run("0"), runs),
            episodes=np.zeros(runs, EPISODE),
            terms=np.array([(most_ticks, shaped)], TERMS)[0],
            seats=np.array([seats.index(glyph) if glyph in seats else 0 for glyph in glyphs]),
            actions=np.zeros((runs, max(len(seats), 1)), np.int8),
        )
        self._walls = np.zeros((runs, 1 + len(glyphs), fortress.height, fortress.width), np.uint8)
        self._walls[:, 0] = [[cell == WALL for cell in row] for row in fortress.map]
        # Stable-Baselines3 takes bytes that may all reach 255 for a picture, and scales them.
        most = np.full(self._walls.shape[1:], MOST_COUNTED, np.uint8)
        most[0] = 1
        self.observation_space = Box(0, most, dtype=np.uint8)
        self._started = False

    def __getstate__(self) -> dict[str, Any]:
        """Without the cached properties, since compiled code and fonts cannot be pickled."""
        cached = "_step_all", "_picture"
        return {name: value for name, value in vars(self).items() if name not in cached}

    def start(self, seeds: Mapping[int, int]) -> Observation:
        """Start the runs with these numbers afresh. The others are only observed."""
        self._started = self._started or len(seeds) == len(self.arena.episodes)
        self.arena.episodes["order"] = Order.HOLD
        return self.step(seeds)

    def observe(self) -> Observation:
        return self.start({})

    def step(self, seeds: Mapping[int, int] | None = None) -> Observation:
        """By `arena.actions`, which the caller has checked. Those with a seed start afresh."""
        if not self._started:
            raise RuntimeError("call reset first, for every environment")
        if seeds:
            episodes = self.arena.episodes
            numbers = [*seeds]
            episodes["order"][numbers] = Order.RESTART
            episodes["seed"][numbers] = [seed % 2**64 for seed in seeds.values()]
        observations = self._walls.copy()
        self._step_all(self.arena, observations)
        return observations

    def frame(self, number: int = 0) -> Frame:
        return Stepper(self._packed, self.arena.states[number]).frame()

    def render(self, number: int = 0) -> Any:  # noqa: ANN401
        if self._render_mode is None:
            return None
        instances = self.frame(number).instances
        if self._render_mode == "ansi":
            return draw_text(self.fortress, instances) + "\n"
        return np.array(self._picture.draw(instances))

    @cached_property
    def _step_all(self) -> Callable[[Arena, Observation], None]:
        return bound(step_all, self.arena, self._walls)

    @cached_property
    def _picture(self) -> MapRenderer:
        return MapRenderer(self.fortress, _CELL_PIXELS)

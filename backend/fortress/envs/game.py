"""What the three environments share: some runs of one fortress, and how they are seen."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.jit import bound
from fortress.engine.frames import Frame
from fortress.engine.inputs import KEYS, Numbers, Run
from fortress.engine.programs import pack
from fortress.engine.stepping import Stepper, stack_of_states
from fortress.envs.kernel import EPISODE, TERMS, Arena, Order, step_all
from fortress.envs.planes import observation_space, planes_of
from fortress.examples import example
from fortress.model.characters import WALL
from fortress.model.fortress import Fortress
from fortress.render.png import MapRenderer
from fortress.render.text import draw_text
from fortress.text import load

FortressLike = Fortress | str | os.PathLike[str]
Observation = NDArray[Any]  # of uint8, or of int32 where there may be numbers

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 6}
MOST_TICKS = 1000  # by default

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
        level: int,
        numbers: Numbers | None,
    ) -> None:
        """Each glyph in `seats` has an action of its own. With none, one action serves all."""
        self._packed = pack(fortress, level=level)
        run = Run.of(fortress, 0, None, level, numbers)
        if not fortress.playable:
            raise ValueError(
                "this fortress has no play_ node or key rule, so there is nothing to steer"
            )
        if runs < 1 or most_ticks < 1:
            raise ValueError("num_envs and max_ticks must be at least 1")
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError('render_mode is None, "ansi" or "rgb_array"')
        self.fortress, self._render_mode = fortress, render_mode
        glyphs = list(fortress.labels())
        self.arena = Arena(
            states=stack_of_states(self._packed, run, runs),
            episodes=np.zeros(runs, EPISODE),
            terms=np.array([(most_ticks, shaped)], TERMS)[0],
            seats=np.array([seats.index(glyph) if glyph in seats else 0 for glyph in glyphs]),
            actions=np.zeros((runs, max(len(seats), 1)), np.int8),
        )
        ground = fortress.level(level)
        space = self.observation_space = observation_space(fortress, ground)
        self.planes = [plane.name for plane in planes_of(fortress)]
        self.keys = KEYS if fortress.has_action_key else KEYS.removesuffix("X")
        self._walls = np.zeros((runs, *space.shape), space.dtype)
        self._walls[:, 0] = [[cell == WALL for cell in row] for row in ground.map]
        self._started = False

    @property
    def action_help(self) -> str:
        keys = self.keys
        return f"an action is a number from 0 to {len(keys) - 1}, for the keys {' '.join(keys)}"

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
        frame = self.frame(number)
        if self._render_mode == "ansi":
            return draw_text(self.fortress, frame.instances, self._packed.level) + "\n"
        return np.array(self._picture.draw(frame.instances, frame.tick))

    @cached_property
    def _step_all(self) -> Callable[[Arena, Observation], None]:
        return bound(step_all, self.arena, self._walls)

    @cached_property
    def _picture(self) -> MapRenderer:
        return MapRenderer(self.fortress, _CELL_PIXELS, level=self._packed.level)

"""What the three environments share: some runs of one fortress, and how they are seen."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.jit import bound
from fortress.engine.frames import Frame
from fortress.engine.inputs import KEYS
from fortress.engine.stepping import Stepper
from fortress.envs.kernel import EPISODE, TERMS, Arena, Order, step_all, view_all
from fortress.envs.levels import Levels
from fortress.envs.planes import observation_space, planes_of
from fortress.examples import example
from fortress.model.fortress import Fortress
from fortress.render.png import MapRenderer
from fortress.render.text import draw_text
from fortress.text import load

FortressLike = Fortress | str | os.PathLike[str]
ViewSize = int | tuple[int, int] | None
Observation = NDArray[Any]  # of uint8, or of int32 where there may be numbers

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 6}
MOST_TICKS = 1000  # by default

_CELL_PIXELS = 16
_WIDEST_VIEW = 127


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
        levels: Levels,
        view: ViewSize,
    ) -> None:
        """Each glyph in `seats` has an action of its own. With none, one action serves all."""
        if not fortress.playable:
            raise ValueError(
                "this fortress has no play_ node or key rule, so there is nothing to steer"
            )
        if runs < 1 or most_ticks < 1:
            raise ValueError("num_envs and max_ticks must be at least 1")
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError('render_mode is None, "ansi" or "rgb_array"')
        self.fortress, self._render_mode = fortress, render_mode
        self._levels = levels
        self.level_of = np.zeros(runs, int)  # [run]
        glyphs = list(fortress.labels())
        self.arena = Arena(
            states=np.zeros((runs, levels.bytes), np.uint8),
            episodes=np.zeros(runs, EPISODE),
            shortfalls=np.zeros((runs, len(fortress.win)), np.int64),
            terms=np.array([(most_ticks, shaped)], TERMS)[0],
            seats=np.array([seats.index(glyph) if glyph in seats else 0 for glyph in glyphs]),
            actions=np.zeros((runs, max(len(seats), 1)), np.int8),
        )
        space = self.whole_space = observation_space(fortress, levels.height, levels.width)
        self.observation_space = (
            space if view is None else observation_space(fortress, *_sides(view))
        )
        self._has_view = view is not None
        players = [[one.glyph == seat for one in fortress.entities] for seat in seats]
        self._players = np.array(players or [[one.playable for one in fortress.entities]])
        self._centres = np.zeros((runs, len(self._players), 2), np.int64)
        self.planes = [plane.name for plane in planes_of(fortress)]
        self.keys = KEYS if fortress.has_action_key else KEYS.removesuffix("X")
        self._walls = np.zeros((runs, *space.shape), space.dtype)
        self._lay_out(0, levels.numbers[0])
        for rows in self.level_of, self._centres, self.arena.states, self._walls:
            rows[1:] = rows[0]
        self._started = False

    @property
    def action_help(self) -> str:
        keys = self.keys
        return f"an action is a number from 0 to {len(keys) - 1}, for the keys {' '.join(keys)}"

    def __getstate__(self) -> dict[str, Any]:
        """Without the cached properties, since compiled code and fonts cannot be pickled."""
        cached = "_step_all", "_view_all", "_pictures"
        return {name: value for name, value in vars(self).items() if name not in cached}

    def start(
        self, seeds: Mapping[int, int], options: Mapping[str, Any] | None = None
    ) -> Observation:
        """Start the runs with these numbers afresh. The others are only observed."""
        level = self._levels.asked_in(options)
        self._started = self._started or len(seeds) == len(self.arena.episodes)
        self.arena.episodes["order"] = Order.HOLD
        return self.step(seeds, level)

    def observe(self) -> Observation:
        return self.start({})

    def step(self, seeds: Mapping[int, int] | None = None, level: int | None = None) -> Observation:
        """By `arena.actions`, which the caller has checked. Those with a seed start afresh."""
        if not self._started:
            raise RuntimeError("call reset first, for every environment")
        if seeds:
            episodes = self.arena.episodes
            numbers = [*seeds]
            episodes["order"][numbers] = Order.RESTART
            episodes["seed"][numbers] = [seed % 2**64 for seed in seeds.values()]
            if self._levels.is_set or self._has_view:
                for number, seed in seeds.items():
                    self._lay_out(number, level or self._levels.draw(seed))
        observations = self._walls.copy()
        self._step_all(self.arena, observations)
        return observations

    def seen(self, wholes: Observation) -> Observation:
        """What the one seat sees in each run, of what `step` has just given."""
        return self.seen_by_each(wholes)[:, 0] if self._has_view else wholes

    def seen_by_each(self, wholes: Observation) -> Observation:
        """[run, seat, …], in which no two seats share memory."""
        if not self._has_view:
            return wholes[:, None].repeat(len(self._players), axis=1)
        views = np.empty((*self._centres.shape[:2], *self.observation_space.shape), wholes.dtype)
        self._view_all(self.arena.states, wholes, self._players, self._centres, views)
        return views

    def info(self, number: int, seed: int) -> dict[str, int]:
        """For the start of an episode."""
        level = {"level": int(self.level_of[number])} if self._levels.is_set else {}
        return {"seed": seed, **level}

    def _lay_out(self, number: int, level: int) -> None:
        packed = self._levels.packed[level]
        ground = packed.fortress.level(level)
        self._centres[number] = ground.width // 2, ground.height // 2  # until it has a player
        if self.level_of[number] != level:
            self.level_of[number] = level
            memory = self._levels.memory(level)
            self.arena.states[number, : len(memory)] = memory
            self._walls[number, 0] = self._levels.walls(level)

    def frame(self, number: int = 0) -> Frame:
        return Stepper(
            self._levels.packed[self.level_of[number]], self.arena.states[number]
        ).frame()

    def render(self, number: int = 0) -> Any:  # noqa: ANN401
        if self._render_mode is None:
            return None
        frame, level = self.frame(number), int(self.level_of[number])
        if self._render_mode == "ansi":
            return draw_text(self.fortress, frame.instances, level) + "\n"
        return np.array(self._pictures(level).draw(frame.instances, frame.tick))

    @cached_property
    def _step_all(self) -> Callable[[Arena, Observation], None]:
        return bound(step_all, self.arena, self._walls)

    @cached_property
    def _view_all(self) -> Callable[..., None]:
        views = self._walls[:, None].copy()
        return bound(view_all, self.arena.states, self._walls, self._players, self._centres, views)

    @cached_property
    def _pictures(self) -> Callable[[int], MapRenderer]:
        return lru_cache(16)(lambda level: MapRenderer(self.fortress, _CELL_PIXELS, level=level))


def _sides(view: int | tuple[int, int]) -> tuple[int, int]:
    """Its height and width, from one side or from its width and height."""
    sides = [view, view] if isinstance(view, SupportsIndex) else [*view]
    if len(sides) != 2 or any(side not in range(1, _WIDEST_VIEW + 1, 2) for side in sides):
        raise ValueError(
            f"view is an odd number of cells up to {_WIDEST_VIEW}, or a width and a height of"
            " that kind, so that the player is in the middle"
        )
    return int(sides[1]), int(sides[0])

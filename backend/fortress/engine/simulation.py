"""One run, a tick at a time."""

import copy
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from fortress.engine.codes import key_code
from fortress.engine.frames import Frame
from fortress.engine.inputs import Numbers, Run, Seed, check_slider, check_ticks
from fortress.engine.programs import Packed, pack
from fortress.engine.stepping import Snapshot, Stepper, Visited
from fortress.model.fortress import Fortress, Rules


class Simulation:
    """A run of a fortress, which you step by hand.

    Args:
        world: The fortress.
        seed: Text or an integer. By default, the fortress's own.
        rules: "online" or "classic". By default, the fortress's own.
        level: Which to run, from 1.
        numbers: Starts for world numbers, by name, in place of their own.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: There is no such level or number, or a start is outside its range.
    """

    def __init__(
        self,
        world: Fortress,
        seed: Seed | None = None,
        *,
        rules: Rules | None = None,
        level: int = 1,
        numbers: Numbers | None = None,
    ) -> None:
        self._stepper = Stepper(pack(world, rules, level))
        self._stepper.start(Run.of(world, seed, None, level, numbers))
        self._frame = self._stepper.frame()

    @property
    def seed(self) -> str:
        """The seed in use, which repeats this run even if it was picked at random."""
        return self._stepper.run.seed

    @property
    def frame(self) -> Frame:
        """The latest frame."""
        return self._frame

    @property
    def visited(self) -> Visited:
        """The `nodes` and `edges` that the run has come to, as sets of (glyph, number)."""
        return self._stepper.visited

    @property
    def last_edges(self) -> dict[int, int]:
        """By the id of each instance that has followed an edge, the number of the latest."""
        return self._stepper.last_edges

    def step(self, key: str | Mapping[str, str] | None = None) -> Frame:
        """Run one tick. After the end of the run, do nothing.

        Args:
            key: U, D, L, R, X or "." for every entity, or a dictionary from glyphs to keys. An
                entity that is given none plays on autopilot.

        Returns:
            The new frame.

        Raises:
            ValueError: A key or a glyph is unknown.
        """
        self._stepper.step(self._key_codes(key) if isinstance(key, Mapping) else key_code(key))
        self._frame = self._stepper.frame()
        return self._frame

    def set(self, name: str, value: int) -> Frame:
        """Move a slider, between two ticks.

        Args:
            name: That of a world number with a slider.
            value: A whole number within its range.

        Returns:
            The frame, with the new value.

        Raises:
            ValueError: There is no such slider, or the value is outside its range.
        """
        self._stepper.set_number(*check_slider(self._stepper.packed.fortress, name, value))
        self._frame = self._stepper.frame()
        return self._frame

    def copy(self) -> Self:
        """Make an independent run that goes on from here.

        Returns:
            The new simulation. Stepping either leaves the other as it is.
        """
        twin = copy.copy(self)
        twin._stepper = self._stepper.copy()
        return twin

    def snapshot(self) -> Snapshot:
        """Keep this moment of the run.

        Returns:
            What `restore` takes, any number of times.
        """
        return self._stepper.snapshot()

    def restore(self, snapshot: Snapshot) -> Frame:
        """Go to a moment that was kept. From there, the same keys give the same frames as before.

        Args:
            snapshot: From this simulation, or another of the same fortress and rules.

        Returns:
            The frame of that moment.

        Raises:
            ValueError: The snapshot is of another fortress.
        """
        self._stepper.restore(snapshot)
        self._frame = self._stepper.frame()
        return self._frame

    def _key_codes(self, keys: Mapping[str, str]) -> list[int]:
        glyphs = list(self._stepper.packed.fortress.labels())
        if strangers := keys.keys() - set(glyphs):
            raise ValueError(f"no entity has the glyph {strangers.pop()!r}")
        return [key_code(keys.get(glyph)) for glyph in glyphs]


def run(
    world: Fortress,
    seed: Seed | None = None,
    ticks: int = 100,
    *,
    rules: Rules | None = None,
    inputs: str | None = None,
    level: int = 1,
    numbers: Numbers | None = None,
    settings: Iterable[tuple[int, str, int]] = (),
) -> Iterator[Frame]:
    """Run a fortress, a frame at a time.

    Args:
        world: The fortress.
        seed: Text or an integer. By default, the fortress's own.
        ticks: The most ticks to run.
        rules: "online" or "classic". By default, the fortress's own.
        inputs: The player's keys, from `UDLR.X`, with `A` for one tick of autopilot. The run stops
            when it needs one more. By default, it is all on autopilot.
        level: Which to run, from 1.
        numbers: Starts for world numbers, by name, in place of their own.
        settings: Sliders to move, each as the tick after which it moves, its name and its value.

    Returns:
        An iterator of frames, from tick 0 until the run ends or stops.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A key, the level or a number is unknown, or a value is outside its range.
    """
    packed = pack(world, rules, level)
    return frames_of(
        packed, Run.of(world, seed, inputs, level, numbers, settings), check_ticks(ticks)
    )


def frames_of(packed: Packed, run: Run, ticks: int) -> Iterator[Frame]:
    stepper = Stepper(packed)
    stepper.start(run)
    keys = iter(run.keys or "")
    settings = deque(run.settings)
    frame = stepper.frame()
    yield frame
    while frame.status == "running" and frame.tick < ticks:
        key = None
        if frame.needs_key and run.keys is not None:
            key = next(keys, None)
            if key is None:
                return
        while settings and settings[0].tick == frame.tick:
            stepper.set_number(*settings.popleft()[1:])
        stepper.step(key_code(key))
        frame = stepper.frame()
        yield frame

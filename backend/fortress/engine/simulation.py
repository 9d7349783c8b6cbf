"""One run, a tick at a time."""

import copy
from collections.abc import Iterator, Mapping
from typing import Self

from fortress.engine.codes import key_code
from fortress.engine.frames import Frame
from fortress.engine.inputs import Run, Seed, check_ticks
from fortress.engine.programs import Packed, pack
from fortress.engine.stepping import Snapshot, Stepper, Visited
from fortress.model.fortress import Fortress, Rules


class Simulation:
    """A run of a fortress, which you step by hand.

    Args:
        world: The fortress.
        seed: Text or an integer. By default, the fortress's own.
        rules: "online" or "classic". By default, the fortress's own.

    Raises:
        FormatError: The fortress has errors, or no map.
    """

    def __init__(
        self, world: Fortress, seed: Seed | None = None, *, rules: Rules | None = None
    ) -> None:
        self._stepper = Stepper(pack(world, rules))
        self._stepper.start(Run.of(world, seed))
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
            key: U, D, L, R or "." for every entity, or a dictionary from glyphs to keys. An entity
                that is given none plays on autopilot.

        Returns:
            The new frame.

        Raises:
            ValueError: A key or a glyph is unknown.
        """
        self._stepper.step(self._key_codes(key) if isinstance(key, Mapping) else key_code(key))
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
) -> Iterator[Frame]:
    """Run a fortress, a frame at a time.

    Args:
        world: The fortress.
        seed: Text or an integer. By default, the fortress's own.
        ticks: The most ticks to run.
        rules: "online" or "classic". By default, the fortress's own.
        inputs: The player's keys, from `UDLR.`, with `A` for one tick of autopilot. The run stops
            when it needs one more. By default, it is all on autopilot.

    Returns:
        An iterator of frames, from tick 0 until the run ends or stops.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A key is unknown, or `ticks` is negative.
    """
    return frames_of(pack(world, rules), Run.of(world, seed, inputs), check_ticks(ticks))


def frames_of(packed: Packed, run: Run, ticks: int) -> Iterator[Frame]:
    stepper = Stepper(packed)
    stepper.start(run)
    keys = iter(run.keys or "")
    frame = stepper.frame()
    yield frame
    while frame.status == "running" and frame.tick < ticks:
        key = None
        if frame.needs_key and run.keys is not None:
            key = next(keys, None)
            if key is None:
                return
        stepper.step(key_code(key))
        frame = stepper.frame()
        yield frame

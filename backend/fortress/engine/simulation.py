"""One run, a tick at a time."""

import copy
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self, cast

import numpy as np

from fortress.engine.frames import Event, Frame, Instance, Status
from fortress.engine.inputs import Seed, check_ticks, initial_stream, read_keys, resolve_seed
from fortress.engine.kernel import layout, stepper
from fortress.engine.kernel.layout import NOBODY, STRIDE, World
from fortress.engine.packing import Packed, copy_world, empty_world, key_code, pack
from fortress.model.fortress import Fortress, Rules

STATUSES = [cast("Status", status.name.lower()) for status in layout.Status]

_EVENT_KINDS = [kind.name.lower() for kind in layout.Event]


class Visited(NamedTuple):
    """The nodes and edges that a run has visited, each as (glyph, number within that entity)."""

    nodes: frozenset[tuple[str, int]]
    edges: frozenset[tuple[str, int]]


class Simulation:
    """A run of a fortress. `seed` and `rules` default to the fortress's own."""

    def __init__(
        self, world: Fortress, seed: Seed | None = None, *, rules: Rules | None = None
    ) -> None:
        self._packed = pack(world, rules)
        self._seed = resolve_seed(world.seed if seed is None else seed)
        self._world = empty_world(self._packed.program)
        stepper.restart(self._world, np.uint64(initial_stream(self._seed)))
        self._frame = capture(self._packed, self._world)

    @property
    def seed(self) -> str:
        """The seed in use, which repeats this run even if it was picked at random."""
        return self._seed

    @property
    def frame(self) -> Frame:
        return self._frame

    @property
    def visited(self) -> Visited:
        packed, world = self._packed, self._world
        return Visited(
            frozenset(packed.nodes[number] for number in np.flatnonzero(world.visited_nodes)),
            frozenset(packed.edges[number] for number in np.flatnonzero(world.visited_edges)),
        )

    @property
    def last_edges(self) -> dict[int, int]:
        """By the id of each instance that has followed an edge, the number of the latest."""
        world = self._world
        instances = world.instances[world.order[: world.run["listed"]]]
        pairs = zip(instances["id"].tolist(), instances["last_edge"].tolist(), strict=True)
        return {id_: self._packed.edges[edge][1] for id_, edge in pairs if edge != NOBODY}

    def step(self, key: str | Mapping[str, str] | None = None) -> Frame:
        """Run one tick, unless the run has ended, and return the frame.

        `key` is U, D, L, R or "." for every entity, or a key for each glyph.
        Whoever is given none plays on autopilot.
        """
        self._world.keys[:] = self._key_codes(key) if isinstance(key, Mapping) else key_code(key)
        stepper.advance(self._world, 1)
        self._frame = capture(self._packed, self._world)
        return self._frame

    def copy(self) -> Self:
        """An independent run that goes on from here."""
        twin = copy.copy(self)
        twin._world = copy_world(self._world)
        return twin

    def _key_codes(self, keys: Mapping[str, str]) -> list[int]:
        glyphs = [entity.glyph for entity in self._packed.fortress.entities]
        if strangers := keys.keys() - set(glyphs):
            raise ValueError(f"no entity has the glyph {strangers.pop()!r}")
        return [key_code(keys.get(glyph)) for glyph in glyphs]


def capture(packed: Packed, world: World) -> Frame:
    names = packed.nodes
    slots = world.order[: world.run["listed"]]
    ids, cells, nodes = (world.instances[field][slots] for field in ("id", "cell", "node"))
    status = STATUSES[world.run["status"]]
    return Frame(
        tick=int(world.run["tick"]),
        status=status,
        needs_key=status == "running" and bool(world.program.nodes["played"][nodes].any()),
        instances=[
            Instance(id_, names[node][0], cell % STRIDE, cell // STRIDE, names[node][1])
            for id_, cell, node in zip(ids.tolist(), cells.tolist(), nodes.tolist(), strict=True)
        ],
        events=[
            Event(_EVENT_KINDS[kind], actor, cell % STRIDE, cell // STRIDE, _id_or_none(target))
            for actor, target, cell, kind in world.events[: world.run["events"]].tolist()
        ],
    )


def run(
    world: Fortress,
    seed: Seed | None = None,
    ticks: int = 100,
    *,
    rules: Rules | None = None,
    inputs: str | None = None,
) -> Iterator[Frame]:
    """The frames of a run, from tick 0 until it ends or has had `ticks` ticks.

    With `inputs`, it also stops when it needs a key and has none left; without, it is on autopilot.
    """
    keys = None if inputs is None else iter(read_keys(inputs))
    return _frames(Simulation(world, seed, rules=rules), check_ticks(ticks), keys)


def _frames(simulation: Simulation, ticks: int, keys: Iterator[str] | None) -> Iterator[Frame]:
    frame = simulation.frame
    yield frame
    while frame.status == "running" and frame.tick < ticks:
        key = None
        if keys is not None and frame.needs_key and (key := next(keys, None)) is None:
            return
        frame = simulation.step(key)
        yield frame


def _id_or_none(target: int) -> int | None:
    return None if target == NOBODY else target

"""One run in the kernel, for callers that need no frame at every tick."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from fortress.compiling.records import NOBODY, Table
from fortress.engine.assembly import Name, names_in
from fortress.engine.codes import STATUSES, EventCode
from fortress.engine.frames import Event, Frame, Instance, Status
from fortress.engine.inputs import Run, initial_stream
from fortress.engine.kernel import stepper
from fortress.engine.kernel.layout import STRIDE, RunState
from fortress.engine.kernel.observing import sights
from fortress.engine.programs import Packed
from fortress.model.fortress import Facing
from fortress.model.phrases import PLACEHOLDER
from fortress.time_limits import check_time

_EVENT_KINDS = [kind.name.lower() for kind in EventCode]
_WITH_TEXT = EventCode.SAID.value, EventCode.SOUNDED.value
_FACINGS: list[Facing] = ["down", "up", "right", "left"]  # by their codes


class Visited(NamedTuple):
    """The nodes and edges that a run has visited, each as (glyph, number within that entity)."""

    nodes: frozenset[Name]
    edges: frozenset[Name]


class View(NamedTuple):
    """What a player sees, through the eyes of one instance."""

    id: int
    age: int
    # [entity]: the least `reach` at which one is within, and a bit for each key's code that leads
    # `toward` the nearest, `away` from it, or on the `way` that a seeker of it would take.
    sights: Table


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A moment of a run, to go back to. It is not a format for storing: keep the seed and keys."""

    _packed: Packed
    _run: Run
    _memory: bytes


class Stepper:
    def __init__(self, packed: Packed, memory: Table | None = None) -> None:
        """Before its first `start`, unless it is given a state's bytes to share."""
        self.packed = packed
        self.run = Run("0")
        self.state = packed.program.new_state() if memory is None else RunState(memory)

    def start(self, run: Run) -> None:
        """Go to the run's tick 0. Pressing its keys is up to the caller."""
        self.run = run
        self.state.starts[:] = list(self.packed.starts(run.starts).values())
        stepper.restart(self.state, np.uint64(initial_stream(run.seed)))

    def step(self, keys: int | Sequence[int]) -> None:
        """Run one tick, unless the run has ended, with one key's code or one for each entity."""
        self.state.keys[:] = keys
        stepper.advance(self.state, 1)

    def set_number(self, name: str, value: int) -> None:
        """Between two ticks. The caller has checked both."""
        place = [number.name for number in self.packed.fortress.numbers].index(name)
        if self.state.numbers[place] != value:
            self.state.numbers[place] = value
            self.state.run["last_event_tick"] = self.tick

    def snapshot(self) -> Snapshot:
        return Snapshot(self.packed, self.run, self.state.memory.tobytes())

    def restore(self, snapshot: Snapshot) -> None:
        if snapshot._packed is not self.packed and (
            snapshot._packed.fortress,
            snapshot._packed.level,
        ) != (self.packed.fortress, self.packed.level):
            raise ValueError("this snapshot is of another fortress, level or rule set")
        self.run = snapshot._run
        self.state.memory[:] = np.frombuffer(snapshot._memory, np.uint8)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.state = self.state.copy()
        return twin

    @property
    def tick(self) -> int:
        return int(self.state.run["tick"])

    @property
    def turns(self) -> int:
        return int(self.state.run["turns"])

    @property
    def status(self) -> Status:
        return STATUSES[int(self.state.run["status"])]

    @property
    def needs_key(self) -> bool:
        return self._any_listens(self.state.instances["node"][self._slots()])

    @property
    def visited(self) -> Visited:
        packed, state = self.packed, self.state
        return Visited(
            frozenset(packed.nodes[number] for number in np.flatnonzero(state.visited_nodes)),
            frozenset(packed.edges[number] for number in np.flatnonzero(state.visited_edges)),
        )

    @property
    def last_edges(self) -> dict[int, int]:
        instances = self.state.instances[self._slots()]
        pairs = zip(instances["id"].tolist(), instances["last_edge"].tolist(), strict=True)
        return {id_: self.packed.edges[edge][1] for id_, edge in pairs if edge != NOBODY}

    def look(self, entity: int, farthest: int) -> View | None:
        """As the entity's oldest instance that takes the key, if any, up to so many steps."""
        seen = np.zeros(len(self.state.entities), sights.SIGHT)
        slot = sights.look(self.state, entity, farthest, seen)
        if slot == NOBODY:
            return None
        me = self.state.instances[slot]
        return View(int(me["id"]), int(me["age"]), seen)

    @property
    def numbers(self) -> dict[str, int]:
        names = (number.name for number in self.packed.fortress.numbers)
        return dict(zip(names, self.state.numbers.tolist(), strict=True))

    def frame(self) -> Frame:
        names, slots = self.packed.nodes, self._slots()
        columns = [self.state.instances[field][slots] for field in ("id", "cell", "node", "facing")]
        instances = [
            Instance(
                id_,
                names[node][0],
                cell % STRIDE,
                cell // STRIDE,
                names[node][1],
                _FACINGS[facing],
                {},
            )
            for id_, cell, node, facing in zip(
                *(column.tolist() for column in columns), strict=True
            )
        ]
        if self.state.own.size:
            own = {
                one.glyph: [n.name for n in one.numbers] for one in self.packed.fortress.entities
            }
            for instance, values in zip(instances, self.state.own[slots].tolist(), strict=True):
                instance.numbers.update(zip(own[instance.glyph], values, strict=False))
        needs_key = self._any_listens(columns[2])
        return Frame(self.tick, self.status, needs_key, instances, self._events(), self.numbers)

    def _events(self) -> list[Event]:
        id_in = self.state.instances["id"].item
        rows = self.state.events[: self.state.run["events"]].tolist()
        return [
            Event(
                _EVENT_KINDS[kind],
                id_in(actor),
                cell % STRIDE,
                cell // STRIDE,
                None if target == NOBODY else id_in(target),
                self._text(text, said) if kind in _WITH_TEXT else None,
            )
            for text, said, actor, target, cell, _, _, kind in rows
        ]

    def _text(self, number: int, said: int) -> str:
        check_time()  # a tick can say so much that wording it takes seconds
        text = self.packed.texts[number]
        names = names_in(text)
        values = dict(zip(names, self.state.said[said : said + len(names)].tolist(), strict=True))
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)

    def _slots(self) -> Table:
        slots: Table = self.state.order[: self.state.run["listed"]]
        return slots

    def _any_listens(self, nodes: Table) -> bool:
        return self.status == "running" and bool(self.state.nodes["listens"][nodes].any())


def fresh_memory(packed: Packed, run: Run) -> Table:
    """The bytes of a state, which compiled code takes by `state_in`. More may follow them."""
    return packed.program.new_state(packed.starts(run.starts)).memory

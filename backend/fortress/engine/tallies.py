"""Many runs of one fortress, for what its entities do to each other in them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.records import Table
from fortress.engine.codes import MEETINGS, SENSES, EventCode, key_code
from fortress.engine.kernel.observing.tally import LIFE, SUMMARY, tally_run
from fortress.engine.programs import Packed


class Tally(NamedTuple):
    """Entities are numbered as in the cast, and nodes and edges as in `Packed`."""

    # [run]: its `turns`, `ticks` and `status`, and the events between two entities in the second
    # half of the ticks that it was given, as `late_meetings`.
    runs: Table
    # [run, entity]: the `ticks` that its instances lived in all, the tick at which it was
    # `last_seen`, and how many are `left`.
    lives: Table
    # [run, entity, other, meeting]: the count of each kind of event, and then 1 for each of SENSES
    # by which it followed an edge. Where an event has no target, the other is itself.
    met: NDArray[np.int32]
    fell_to: NDArray[np.int32]  # [run, entity, other]: how many died or changed at its touch
    nodes: NDArray[np.bool]  # [run, node]: visited
    edges: NDArray[np.bool]  # [run, edge]: visited
    starters: NDArray[np.int32]  # [run, entity]: how many there were at tick 0
    numbers: NDArray[np.int32]  # [run, number]: the world's, at the end


def tally_runs(
    packed: Packed, streams: Table, ticks: int, most_turns: int, key: str | None = None
) -> Tally:
    """One run from each stream, cut short once it has taken `most_turns`. All press the one key."""
    runs = len(streams)
    entities = len(packed.fortress.entities)
    tally = Tally(
        runs=np.zeros(runs, SUMMARY),
        lives=np.zeros((runs, entities), LIFE),
        met=np.zeros((runs, entities, entities, MEETINGS), np.int32),
        fell_to=np.zeros((runs, entities, entities), np.int32),
        nodes=np.zeros((runs, len(packed.nodes)), np.bool),
        edges=np.zeros((runs, len(packed.edges)), np.bool),
        starters=np.zeros((runs, entities), np.int32),
        numbers=np.zeros((runs, len(packed.fortress.numbers)), np.int32),
    )
    state = packed.program.new_state()
    state.keys[:] = key_code(key)
    for run, stream in enumerate(streams):
        rows = tally.runs[run], tally.lives[run], tally.met[run], tally.fell_to[run]
        tally_run(state, stream, ticks, most_turns, *rows)
        tally.nodes[run], tally.edges[run] = state.visited_nodes, state.visited_edges
        tally.starters[run] = state.first_population
        tally.numbers[run] = state.numbers
    _note_what_was_sensed(packed, tally)
    return tally


def _note_what_was_sensed(packed: Packed, tally: Tally) -> None:
    cast = {
        entity.glyph: (number, entity) for number, entity in enumerate(packed.fortress.entities)
    }
    for visited in np.flatnonzero(tally.edges.any(axis=0)).tolist():
        glyph, number = packed.edges[visited]
        owner, entity = cast[glyph]
        for part in entity.edges[number].parts:
            if part.target and part.name in SENSES and not part.negated:
                meeting = len(EventCode) + SENSES.index(part.name)
                tally.met[:, owner, cast[part.target][0], meeting] |= tally.edges[:, visited]

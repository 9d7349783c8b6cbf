"""A row of the vocabulary must own up to all that its keyword reads and does in the stepper.

The solver and the capacities trust it. A new keyword is tried here with no further test.
"""

import random

import pytest

from fortress import Edge, Entity, Fortress, Node, Placement, blank_map
from fortress.engine.codes import key_code
from fortress.engine.compiled import restart
from fortress.engine.inputs import Run
from fortress.engine.programs import pack
from fortress.engine.stepping import Stepper
from fortress.model.vocabulary import ACTIONS, CONDITIONS, Effect, Reads

IDLE = Node("idle")
WORDS = ACTIONS | CONDITIONS
SCENES = range(40)


def scene(name, number):
    """The keyword is the only thing that `a` does or asks, among some `b` that only wait."""
    rng = random.Random(number)
    arguments = {
        slot.field: "b" if slot.type == "glyph" else slot.usual for slot in WORDS[name].slots
    }
    if name in ACTIONS:
        subject = Entity("a", [Node(name, **arguments)])
    else:
        subject = Entity("a", [IDLE, IDLE], [Edge(0, 1, name, **arguments)])
    cells = [(rng.randint(1, 4), rng.randint(1, 4)) for _ in range(5)]
    instances = [Placement(glyph, *cell) for glyph, cell in zip("abbbb", cells, strict=True)]
    return Fortress(
        entities=[subject, Entity("b", [IDLE])], map=blank_map(6, 6), instances=instances
    )


def after_a_tick(world, change=lambda state: None, key="R"):
    stepper = Stepper(pack(world))
    stepper.start(Run("1"))
    change(stepper.state)
    stepper.step(key_code(key))
    return stepper.frame()


def board(frame):
    return sorted((one.glyph, one.x, one.y, one.node) for one in frame.instances)


def reverse_the_order(state):
    """By putting the others on the map the other way round, and starting again."""
    state.placements[1:] = state.placements[:0:-1].copy()
    restart(state, state.run["stream"])


def setting(table, field, value):
    def change(state):
        getattr(state, table)[field] = value

    return change


CHANGES = {
    (Reads.STREAM,): [setting("run", "stream", value) for value in (2, 3, 4)],
    (Reads.AGE, Reads.AGE_MOD_N): [setting("instances", "age", value) for value in (1, 8, 99)],
    (Reads.STAY, Reads.STAY_UP_TO_N): [setting("instances", "stay", value) for value in (1, 8, 99)],
    (Reads.TICK, Reads.TICK_UP_TO_N): [setting("run", "tick", value) for value in (1, 8, 99)],
    (Reads.ORDER,): [reverse_the_order],
}


@pytest.mark.parametrize("name", WORDS)
def test_a_keyword_depends_on_nothing_but_what_its_row_reads(name):
    for number in SCENES:
        world = scene(name, number)
        usual = board(after_a_tick(world))
        for reads, changes in CHANGES.items():
            if WORDS[name].reads.isdisjoint(reads):
                assert all(board(after_a_tick(world, change)) == usual for change in changes), reads


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_has_just_the_effects_in_its_row(name):
    seen = set()
    for number in SCENES:
        world = scene(name, number)
        frame = after_a_tick(world, setting("run", "stream", number))
        cells = {one.id: (one.x, one.y) for one in frame.instances}
        subject, *others = [
            cells.get(id_, "gone") if cells.get(id_) != (one.x, one.y) else "stayed"
            for id_, one in enumerate(world.instances, start=1)
        ]
        births = sum(id_ > len(world.instances) for id_ in cells)
        assert max(births, len(frame.events)) <= 1
        found = {
            Effect.MOVES: subject not in ("stayed", "gone"),
            Effect.FINAL: subject == "gone",
            Effect.REMOVES: "gone" in others,
            Effect.PUSHES: set(others) - {"stayed", "gone"},
            Effect.CREATES: births,
            Effect.LISTENS: after_a_tick(world, key="U") != after_a_tick(world, key="D"),
        }
        seen |= {effect for effect, happened in found.items() if happened}
    assert seen == ACTIONS[name].effects

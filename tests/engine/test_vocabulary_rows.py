"""A row of the vocabulary must own up to all that its keyword reads and does in the stepper.

The solver and the capacities trust it. A new keyword is tried here with no further test.
"""

import random
from itertools import product

import pytest

from fortress import (
    Action,
    Condition,
    Entity,
    Expression,
    Fortress,
    Node,
    Number,
    Placement,
    Rule,
    blank_map,
)
from fortress.engine.codes import key_code
from fortress.engine.compiled import restart
from fortress.engine.inputs import Run
from fortress.engine.programs import pack
from fortress.engine.stepping import Stepper
from fortress.model.vocabulary import ACTIONS, CHOICES, CONDITIONS, PRIORITY, VALUES, Effect, Reads

IDLE = Node("idle")
SCENES = range(12)
SAMPLES = {"glyph": "b", "name": "score", "text": "Hello"}


def samples(word, slot):
    if slot.choices:
        choices = ["to b" if choice == "to" else choice for choice in CHOICES[slot.choices]]
        return [*choices, None] if slot.optional else choices
    if slot.type == "name" and word.slot("target"):
        return ["size"]
    return [SAMPLES.get(slot.type) or slot.usual or (3 if slot.field == "right" else 1)]


def phrases(kind, name):
    """The keyword with each of its places."""
    word = kind.words[name]
    fields = [slot.field for slot in word.slots]
    for values in product(*(samples(word, slot) for slot in word.slots)):
        yield kind(name, **dict(zip(fields, values, strict=True)))


def subject_for(phrase):
    """The phrase is all that it does or asks. An answer shows in the score."""
    if isinstance(phrase, Action):
        return Entity("a", [Node.of([phrase])])
    if isinstance(phrase, Expression):
        return Entity("a", [Node.of([Action("set", number="score", value=phrase)])])
    return Entity("a", [IDLE], whenever=[Rule([phrase], [Action("set", number="score", value=1)])])


def scene(phrase, number):
    """An `a` among some `b` that only wait. Each of those has a size that tells its cell."""
    rng = random.Random(number)
    cells = [(rng.randint(1, 3), rng.randint(1, 3)) for _ in range(5)]
    instances = [Placement(glyph, *cell) for glyph, cell in zip("abbbb", cells, strict=True)]
    other = Entity("b", [IDLE], numbers=[Number("size", Expression("x"))])
    return pack(
        Fortress(
            entities=[subject_for(phrase), other],
            map=blank_map(6, 6),
            instances=instances,
            numbers=[Number("score")],
        )
    )


def after_a_tick(packed, change=lambda state: None, key="R"):
    stepper = Stepper(packed)
    stepper.start(Run("1"))
    change(stepper.state)
    stepper.step(key_code(key))
    return stepper.frame()


def board(frame):
    return frame.numbers, sorted((one.glyph, one.x, one.y, one.node) for one in frame.instances)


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
    (Reads.FACING,): [setting("instances", "facing", value) for value in (0, 1, 3)],
    (Reads.ORDER,): [reverse_the_order],
}
KEYWORDS = [
    (kind, name)
    for kind, words in ((Action, ACTIONS), (Condition, CONDITIONS), (Expression, VALUES))
    for name in words
]


@pytest.mark.parametrize(("kind", "name"), KEYWORDS)
def test_a_keyword_depends_on_nothing_but_what_its_row_reads(kind, name):
    for phrase, number in product(phrases(kind, name), SCENES):
        packed = scene(phrase, number)
        usual = board(after_a_tick(packed))
        for reads, changes in CHANGES.items():
            if phrase.own_reads.isdisjoint(reads):
                outcomes = [board(after_a_tick(packed, change)) for change in changes]
                assert outcomes == [usual] * len(changes), (str(phrase), reads)


def effects_seen(packed, stream):
    starts = packed.fortress.instances
    frame = after_a_tick(packed, setting("run", "stream", stream))
    now = {one.id: one for one in frame.instances}
    subject, *others = (
        "gone" if id_ not in now else (now[id_].x, now[id_].y) != (one.x, one.y)
        for id_, one in enumerate(starts, start=1)
    )
    births = sum(id_ > len(starts) for id_ in now)
    became = subject != "gone" and now[1].glyph == "b"
    assert max(births, len(frame.events)) <= 1
    found = {
        Effect.MOVES: subject is True,
        Effect.FINAL: subject == "gone" or became,
        Effect.REMOVES: "gone" in others,
        Effect.PUSHES: True in others,
        Effect.CREATES: births or became,
        Effect.BECOMES: became,
        Effect.TURNS: subject is False and now[1].facing != "right",
        Effect.ASSIGNS: frame.numbers["score"],
        Effect.SIGNALS: any(event.text for event in frame.events),
        Effect.WINS: frame.status == "won",
        Effect.LOSES: frame.status == "lost",
        Effect.LISTENS: after_a_tick(packed, key="U") != after_a_tick(packed, key="D"),
    }
    return {effect for effect, happened in found.items() if happened}


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_has_just_the_effects_in_its_row(name):
    all_seen = set()
    for action in phrases(Action, name):
        seen = set().union(*(effects_seen(scene(action, number), number) for number in range(24)))
        if action.has(Effect.MOVES):
            seen.discard(Effect.TURNS)  # as any step does
        assert seen <= action.effects, str(action)
        all_seen |= seen
    assert all_seen >= ACTIONS[name].effects


@pytest.mark.parametrize("name", PRIORITY)
def test_a_condition_with_a_priority_cannot_listen(name):
    word = CONDITIONS[name]
    assert Effect.LISTENS not in word.effects
    assert word.slot("place") is None

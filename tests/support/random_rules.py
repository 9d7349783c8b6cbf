"""Valid fortresses that use the whole language, at random. It reads the vocabulary's slots."""

import random
from dataclasses import replace

from fortress import (
    Action,
    Condition,
    Edge,
    Entity,
    Expression,
    Fortress,
    GoalTerm,
    Level,
    Node,
    Number,
    Placement,
    Rule,
    Scatter,
    View,
    blank_map,
)
from fortress.model.fortress import FACINGS
from fortress.model.vocabulary import ACTIONS, CHOICES, CONDITIONS, GOALS, LIMITS, VALUES, Effect

WORLD_NUMBERS = [Number("score", 0, shown=True), Number("heat", 4, -10, 30, slider=True)]
OWN_NAMES = "energy", "Laune"
SIGNS = '+-(),7"/x<a'  # glyphs that could be taken for a part of a rule
_LITERALS = [*range(-2, 9), *range(4), 25, 60, LIMITS.number, -LIMITS.number]
_SCOPES = "world", "start", "instance"
_ENDING = {Effect.WINS, Effect.LOSES, Effect.FINAL}


def random_fortress_2(seed, glyphs=None, sides=(5, 6, 8, 12, 12, 64), most_instances=60):
    return _Maker(random.Random(seed), glyphs, sides, most_instances).fortress()


def random_values(rng, own, owner, scope, count):
    """`own` has the names of each glyph's own numbers."""
    maker = _Maker(rng, list(own), (), 0)
    maker.own = own
    return [maker.value(own[owner] if scope == "instance" else (), scope) for _ in range(count)]


class _Maker:
    def __init__(self, rng, glyphs, sides, most_instances):
        self.rng = rng
        self.glyphs = list(glyphs or rng.sample(SIGNS, rng.randint(1, 4)))
        self.own = {glyph: rng.sample(OWN_NAMES, rng.randint(0, 2)) for glyph in self.glyphs}
        self.sides = sides
        self.most_instances = most_instances

    def fortress(self):
        rng = self.rng
        world = Fortress(
            wrap=rng.random() < 0.4,
            turns=rng.choice(["ordered", "ordered", "shuffled"]),
            realtime=rng.choice([0, 0, 8]),
            view=rng.choice([None, None, View(8, 7)]),
            inactive_limit=rng.choice([3, 100]),
            numbers=WORLD_NUMBERS,
            win=self.several(self.goal_term, 0, 0, 0, 1, 2),
            lose=self.several(self.goal_term, 0, 0, 0, 0, 2),
            scatter=self.several(self.scatter, 0, 0, 1, 2),
            entities=[self.entity(glyph) for glyph in self.glyphs],
        )
        return world.with_levels(self.several(self.level, 1, 1, 2, 3))

    def several(self, make, *counts):
        return [make() for _ in range(self.rng.choice(counts))]

    def level(self):
        rng = self.rng
        walls = rng.choice([0, 0.1, 0.3])
        rows = [
            "".join("#" if rng.random() < walls else cell for cell in row)
            for row in blank_map(rng.choice(self.sides), rng.choice(self.sides))
        ]
        floor = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
        count = int(len(floor) * rng.choice([0.1, 0.3, 1.2])) + 2
        instances = [
            Placement(rng.choice(self.glyphs), *rng.choice(floor), facing=rng.choice(FACINGS))
            for _ in range(min(count, 2 * len(floor), self.most_instances))
        ]
        return Level(rows, instances, name=rng.choice(["", "", "A room"]))

    def entity(self, glyph):
        rng = self.rng
        own = self.own[glyph]

        def actions():
            return self.several(lambda: self.action(own), 1, 1, 2, 3)

        def parts():
            return self.several(lambda: self.condition(own), 1, 1, 2, 3)

        nodes = self.several(lambda: Node.of(actions()), 1, 2, 3, 4)

        def edge():
            ends = rng.choices(range(len(nodes)), k=2)
            return Edge.of(*ends, parts(), actions() if rng.random() < 0.5 else ())

        return Entity(
            glyph,
            nodes,
            dict.fromkeys(self.several(edge, 0, 2, 4, 8)),
            solid=rng.random() < 0.25,
            alert=rng.random() < 0.25,
            whenever=self.several(lambda: Rule(parts(), actions()), 0, 1, 3),
            numbers=[
                Number(name, self.value(own), *rng.choice([(), (-5, 20), (2, 6)])) for name in own
            ],
        )

    def action(self, own):
        # Or most runs would be over at once.
        odds = [0.15 if word.effects & _ENDING else 1 for word in ACTIONS.values()]
        (name,) = self.rng.choices(list(ACTIONS), odds)
        return Action(name, **self.arguments(ACTIONS[name], own))

    def condition(self, own):
        (name,) = self.rng.choices(
            list(CONDITIONS), [0.4 if w.holds_if else 1 for w in CONDITIONS.values()]
        )
        return Condition(
            name, **self.arguments(CONDITIONS[name], own), negated=self.rng.random() < 0.2
        )

    def goal_term(self):
        name = self.rng.choice(list(GOALS))
        return GoalTerm(name, **self.arguments(GOALS[name], (), "world"))

    def scatter(self):
        count = "rest" if self.rng.random() < 0.1 else self.value((), "start")
        if count != "rest" and max(self.sides) > 20:  # or a large map would be filled
            count = Expression("mod", left=count, right=12)
        return Scatter(self.rng.choice(self.glyphs), count)

    def value(self, own, scope="instance", depth=0):
        rng = self.rng
        if rng.random() < 0.4 + 0.2 * depth:
            return rng.choice(_LITERALS)
        kinds = [
            name
            for name, word in VALUES.items()
            if _SCOPES.index(word.scope) <= _SCOPES.index(scope)
        ]
        kind = rng.choice([*kinds, "number", "number"])
        value = Expression(kind, **self.arguments(VALUES[kind], own, scope, depth + 1))
        if value.number and value.target:
            theirs = self.own[value.target]
            return replace(value, number=rng.choice(theirs)) if theirs else 0
        return value

    def arguments(self, word, own, scope="instance", depth=0):
        return {slot.field: self.argument(slot, own, scope, depth) for slot in word.slots}

    def argument(self, slot, own, scope, depth):
        rng = self.rng
        names = [*own, *(number.name for number in WORLD_NUMBERS)]
        if slot.optional and rng.random() < 0.3:
            return None
        if slot.decimals and rng.random() < 0.6:
            return rng.choice([2.5, 40.07, 30, 70])
        choice = rng.choice(CHOICES[slot.choices]) if slot.choices else None
        return {
            "glyph": lambda: rng.choice(self.glyphs + (["#", "."] if slot.cells else [])),
            "number": lambda: rng.choice([slot.least, 5, 20]),
            "value": lambda: self.value(own, scope, depth),
            "name": lambda: rng.choice(names),
            "place": lambda: f"to {rng.choice(self.glyphs)}" if choice == "to" else choice,
            "choice": lambda: choice,
            "text": lambda: f' "Hi", // {{{rng.choice([*names, "ticks"])}}} \\ {{level}} {{1}}',
        }[slot.type]()

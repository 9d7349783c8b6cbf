"""The ways in which an entity gets about, as a small machine that can be evolved by itself."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import CONDITIONS

MOST_MODES = 4
FARTHEST = 8
ALWAYS = Edge(0, 0, "none")
_TOURNAMENT = 3

Rule = tuple[int, int, int]  # from one mode, to another or itself, if a condition holds


class Modes(NamedTuple):
    """Actions and conditions are numbers in a repertoire. The first mode is the start."""

    actions: tuple[int, ...]
    rules: tuple[Rule, ...] = ()  # in the order tried, and one at most for each pair of modes


class Repertoire:
    """All that modes may do and ask. A condition is an edge whose ends mean nothing."""

    def __init__(self, actions: Sequence[Node], conditions: Sequence[Edge]) -> None:
        self.actions = list(actions)
        self.conditions = list(dict.fromkeys([ALWAYS, *conditions]))
        self._numbers = {condition: number for number, condition in enumerate(self.conditions)}
        self._priorities = [condition.priority or 0 for condition in self.conditions]
        self._kinds = [(condition.condition, condition.target) for condition in self.conditions]

    def number(self, condition: Edge) -> int:
        return self._numbers[condition]

    def wired(self, actions: Sequence[int], rules: Sequence[Rule]) -> Modes:
        """Of two rules for one pair of modes, the earlier stays."""
        first: dict[tuple[int, int], Rule] = {}
        for rule in rules:
            first.setdefault(rule[:2], rule)
        return Modes(
            tuple(actions), tuple(sorted(first.values(), key=lambda r: self._priorities[r[2]]))
        )

    def rule_list(self, usual: int, *exceptions: tuple[int, int]) -> Modes:
        """Each exception is a condition and an action. The first that holds beats the usual."""
        actions = list(dict.fromkeys([usual, *(action for _, action in exceptions)]))
        ways = [(actions.index(action), condition) for condition, action in exceptions] + [(0, 0)]
        rules = [(mode, to, condition) for mode in range(len(actions)) for to, condition in ways]
        return self.wired(actions, [rule for rule in rules if rule != (0, 0, 0)])

    def stock(self) -> Iterator[Modes]:
        """Each action alone, and with the ready-made ways to guard against or flee from another."""
        for usual in range(len(self.actions)):
            yield Modes((usual,))
            for number, action in enumerate(self.actions):
                near = self._numbers.get(Edge(0, 0, "within", action.target, 4))
                if near and number != usual:
                    yield self.rule_list(usual, (near, number))

    def size(self, modes: Modes) -> float:
        """How much there is to read: mostly its modes, and the things that it watches for."""
        watched = {self._kinds[condition] for _, _, condition in modes.rules if condition}
        aimed = sum(self.actions[action].target is not None for action in modes.actions)
        return len(modes.actions) + len(watched) + aimed / 2 + len(modes.rules) / 8

    def mutate(self, rng: random.Random, modes: Modes) -> Modes:
        changes = self._redo, self._rewire, self._unwire, self._shift, self._drop, self._grow
        while True:
            modes = rng.choice(changes)(rng, modes)
            if rng.random() < 0.5:
                return modes

    def _redo(self, rng: random.Random, modes: Modes) -> Modes:
        """A mode gets another action. If a second has that, the two swap."""
        old, new = rng.choice(modes.actions), rng.randrange(len(self.actions))
        swap = {old: new, new: old}
        return Modes(tuple(swap.get(action, action) for action in modes.actions), modes.rules)

    def _rewire(self, rng: random.Random, modes: Modes) -> Modes:
        source = rng.randrange(len(modes.actions))
        to = rng.randrange(len(modes.actions))
        condition = rng.choice(
            [0, rng.randrange(len(self.conditions)), *(rule[2] for rule in modes.rules[:1])]
        )
        rules = [rule for rule in modes.rules if rule[:2] != (source, to)]
        rules.insert(rng.randint(0, len(rules)), (source, to, condition))
        return self.wired(modes.actions, rules)

    def _unwire(self, rng: random.Random, modes: Modes) -> Modes:
        gone = rng.choice(modes.rules or [None])
        return Modes(modes.actions, tuple(rule for rule in modes.rules if rule != gone))

    def _shift(self, rng: random.Random, modes: Modes) -> Modes:
        """A condition's number moves by one, in one rule or in all that have it."""
        chosen = rng.choice(modes.rules or [(0, 0, 0)])
        condition = self.conditions[chosen[2]]
        alone = rng.random() < 0.5
        new = self._numbers.get(
            replace(
                condition,
                n=(condition.n if isinstance(condition.n, int) else 0) + rng.choice((-1, 1)),
            ),
            chosen[2],
        )
        shifted = (
            (*rule[:2], new) if rule == chosen or (rule[2] == chosen[2] and not alone) else rule
            for rule in modes.rules
        )
        return Modes(modes.actions, tuple(shifted))

    def _drop(self, rng: random.Random, modes: Modes) -> Modes:
        """A mode goes, or another becomes the start."""
        order = rng.sample(range(len(modes.actions)), len(modes.actions))
        order = sorted(order[1:]) if len(order) > 1 and rng.random() < 0.5 else order
        rules = [
            (order.index(source), order.index(to), condition)
            for source, to, condition in modes.rules
            if source in order and to in order
        ]
        return Modes(tuple(modes.actions[mode] for mode in order), tuple(rules))

    def _grow(self, rng: random.Random, modes: Modes) -> Modes:
        """A new mode comes whole: with a way in, a reason to stay, and a way back."""
        action = rng.randrange(len(self.actions))
        new = len(modes.actions)
        if action in modes.actions or new >= MOST_MODES:
            return modes
        condition = rng.randrange(len(self.conditions))
        home = rng.randrange(new)
        rules = [(home, new, condition), (new, new, condition), (new, home, 0)]
        return self.wired([*modes.actions, action], [*rules, *modes.rules])


def conditions_about(glyphs: Sequence[str], counts: dict[str, Sequence[int]]) -> list[Edge]:
    """Whether each of these is touched or near, and these conditions that take only a number."""
    near = [Edge(0, 0, "within", glyph, n) for glyph in glyphs for n in range(1, FARTHEST + 1)]
    timed = [Edge(0, 0, name, None, n) for name in CONDITIONS for n in counts.get(name, ())]
    return [*near, *(Edge(0, 0, "touch", glyph) for glyph in glyphs), *timed]


def evolve(
    rng: random.Random,
    repertoire: Repertoire,
    founders: Sequence[Modes],
    merit: Callable[[Modes], float],
    size: int,
) -> Iterator[list[Modes]]:
    """One generation after another, the best first. `merit` should remember its answers."""
    population = list(founders)
    while True:
        population = sorted(population, key=merit, reverse=True)[:size]
        yield population
        places = range(len(population))
        parents = [population[min(rng.choices(places, k=_TOURNAMENT))] for _ in range(size - 1)]
        population = [population[0], *(repertoire.mutate(rng, parent) for parent in parents)]

"""The ways in which an entity gets about, as a small machine that can be evolved by itself."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fortress.model.fortress import Edge, Node
from fortress.model.vocabulary import CONDITIONS, PRIORITY

MOST_MODES = 4
FARTHEST = 8
ALWAYS = Edge(0, 0, "none")
_TOURNAMENT = 3

Rule = tuple[int, int, int]  # from one mode, to another or itself, if a test holds


class Modes(NamedTuple):
    """Deeds and tests are numbers in a repertoire. The first mode is the start."""

    deeds: tuple[int, ...]
    rules: tuple[Rule, ...] = ()  # in the order tried, and one at most for each pair of modes


class Repertoire:
    """All that modes may do and ask. A test is an edge whose ends mean nothing."""

    def __init__(self, deeds: Sequence[Node], tests: Sequence[Edge]) -> None:
        self.deeds, self.tests = list(deeds), list(dict.fromkeys([ALWAYS, *tests]))
        self._numbers = {test: number for number, test in enumerate(self.tests)}
        self._priorities = [PRIORITY[test.condition] for test in self.tests]
        self._kinds = [(test.condition, test.target) for test in self.tests]

    def number(self, test: Edge) -> int:
        return self._numbers[test]

    def wired(self, deeds: Sequence[int], rules: Sequence[Rule]) -> Modes:
        """Of two rules for one pair of modes, the earlier stays."""
        first: dict[tuple[int, int], Rule] = {}
        for rule in rules:
            first.setdefault(rule[:2], rule)
        return Modes(
            tuple(deeds), tuple(sorted(first.values(), key=lambda r: self._priorities[r[2]]))
        )

    def rule_list(self, usual: int, *exceptions: tuple[int, int]) -> Modes:
        """Does the deed of the first (test, deed) whose test holds, or else the usual one."""
        deeds = list(dict.fromkeys([usual, *(deed for _, deed in exceptions)]))
        ways = [(deeds.index(deed), test) for test, deed in exceptions] + [(0, 0)]
        rules = [(mode, to, test) for mode in range(len(deeds)) for to, test in ways]
        return self.wired(deeds, [rule for rule in rules if rule != (0, 0, 0)])

    def stock(self) -> Iterator[Modes]:
        """Each deed alone, and with the ready-made ways to guard against or flee from another."""
        for usual in range(len(self.deeds)):
            yield Modes((usual,))
            for number, deed in enumerate(self.deeds):
                near = self._numbers.get(Edge(0, 0, "within", deed.target, 4))
                if near and number != usual:
                    yield self.rule_list(usual, (near, number))

    def size(self, modes: Modes) -> float:
        """How much there is to read: mostly its modes, and the things that it watches for."""
        watched = {self._kinds[test] for _, _, test in modes.rules if test}
        aimed = sum(self.deeds[deed].target is not None for deed in modes.deeds)
        return len(modes.deeds) + len(watched) + aimed / 2 + len(modes.rules) / 8

    def mutate(self, rng: random.Random, modes: Modes) -> Modes:
        changes = self._redo, self._rewire, self._unwire, self._shift, self._drop, self._grow
        while True:
            modes = rng.choice(changes)(rng, modes)
            if rng.random() < 0.5:
                return modes

    def _redo(self, rng: random.Random, modes: Modes) -> Modes:
        """A mode gets another deed. If a second has that, the two swap."""
        old, new = rng.choice(modes.deeds), rng.randrange(len(self.deeds))
        swap = {old: new, new: old}
        return Modes(tuple(swap.get(deed, deed) for deed in modes.deeds), modes.rules)

    def _rewire(self, rng: random.Random, modes: Modes) -> Modes:
        source, to = rng.randrange(len(modes.deeds)), rng.randrange(len(modes.deeds))
        test = rng.choice(
            [0, rng.randrange(len(self.tests)), *(rule[2] for rule in modes.rules[:1])]
        )
        rules = [rule for rule in modes.rules if rule[:2] != (source, to)]
        rules.insert(rng.randint(0, len(rules)), (source, to, test))
        return self.wired(modes.deeds, rules)

    def _unwire(self, rng: random.Random, modes: Modes) -> Modes:
        gone = rng.choice(modes.rules or [None])
        return Modes(modes.deeds, tuple(rule for rule in modes.rules if rule != gone))

    def _shift(self, rng: random.Random, modes: Modes) -> Modes:
        """A test's number moves by one, in one rule or in all that have it."""
        chosen = rng.choice(modes.rules or [(0, 0, 0)])
        test, alone = self.tests[chosen[2]], rng.random() < 0.5
        new = self._numbers.get(replace(test, n=(test.n or 0) + rng.choice((-1, 1))), chosen[2])
        shifted = (
            (*rule[:2], new) if rule == chosen or (rule[2] == chosen[2] and not alone) else rule
            for rule in modes.rules
        )
        return Modes(modes.deeds, tuple(shifted))

    def _drop(self, rng: random.Random, modes: Modes) -> Modes:
        """A mode goes, or another becomes the start."""
        order = rng.sample(range(len(modes.deeds)), len(modes.deeds))
        order = sorted(order[1:]) if len(order) > 1 and rng.random() < 0.5 else order
        rules = [
            (order.index(source), order.index(to), test)
            for source, to, test in modes.rules
            if source in order and to in order
        ]
        return Modes(tuple(modes.deeds[mode] for mode in order), tuple(rules))

    def _grow(self, rng: random.Random, modes: Modes) -> Modes:
        """A new mode comes whole: with a way in, a reason to stay, and a way back."""
        deed, new = rng.randrange(len(self.deeds)), len(modes.deeds)
        if deed in modes.deeds or new >= MOST_MODES:
            return modes
        test, home = rng.randrange(len(self.tests)), rng.randrange(new)
        rules = [(home, new, test), (new, new, test), (new, home, 0)]
        return self.wired([*modes.deeds, deed], [*rules, *modes.rules])


def tests_about(glyphs: Sequence[str], counts: dict[str, Sequence[int]]) -> list[Edge]:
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

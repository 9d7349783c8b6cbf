"""Works out what cannot matter to a run's future, so that states differing in it have one key.

It goes by what each keyword's row in the vocabulary reads, and knows no keyword.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from fortress.compiling.records import table_of
from fortress.engine.assembly import Name
from fortress.engine.inputs import Run
from fortress.engine.kernel.observing.keys import HEADER_WORDS, TRAITS, Relevance
from fortress.engine.programs import Packed
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition, Expression, Phrase
from fortress.model.reachability import reachable
from fortress.model.rules import Line, Number
from fortress.model.vocabulary import Effect, Reads

Key = TypeVar("Key", bound=Hashable)
Link = tuple[Name, Name]

_NO_LIMIT = 2**62
_ANY_NODE = -1  # stands for what an entity does wherever it is
_SMALL = 1000  # a counter with such a start and such steps will not reach the limit of a number


def relevance_of(packed: Packed, run: Run) -> Relevance:
    fortress = packed.fortress
    graph = _Graph(fortress)
    ageing = graph.leading_to(lambda phrase: _period([phrase]) > 1, graph.lives)
    periods = _periods(fortress)
    watched = _watched(fortress, Reads.AGE)
    random = graph.leading_to(_draws, graph.births)
    aiming = graph.leading_to(lambda phrase: phrase.reads(Reads.FACING), graph.births)
    unordered = _unordered(fortress)
    counters = _mere_counters(fortress, dict(run.starts))
    rows = {}
    for number, entity in enumerate(fortress.entities):
        least_stay = max(map(_longest_stay, graph.phrases[entity.glyph, _ANY_NODE]), default=0)
        for node in range(len(entity.nodes)):
            name = entity.glyph, node
            rows[name] = (
                periods[entity.glyph] if name in ageing or entity.glyph in watched else 1,
                max([least_stay, *map(_longest_stay, graph.phrases[name])]),
                number,
                _bits(entity.numbers, counters),
                name in aiming,
                name in random,
                entity.glyph in unordered,
            )
    traits = table_of(map(rows.__getitem__, packed.nodes), TRAITS)
    return Relevance(traits, _last_tick(fortress), _bits(fortress.numbers, counters))


def may_draw(fortress: Fortress) -> bool:
    """Whether the seed can matter to a run in which every key is given."""
    by_settings = fortress.turns == "shuffled" or any(
        one.count != "rest" for one in fortress.scatter
    )
    return by_settings or any(_draws(phrase) for _, phrase in fortress.walk())


def longest_key(packed: Packed) -> int:
    """In words."""
    fortress = packed.fortress
    numbers = max((len(entity.numbers) for entity in fortress.entities), default=0)
    per_instance = 3 + numbers
    return (
        HEADER_WORDS
        + len(fortress.numbers)
        + per_instance * fortress.level(packed.level).population_cap
    )


def longest_timer(fortress: Fortress) -> int:
    """The most ticks that a rule is known to wait for."""
    waits = Reads.AGE_MOD_N, Reads.STAY_UP_TO_N, Reads.TICK_UP_TO_N
    phrases = (phrase for path, phrase in fortress.walk() if path[0] != "lose")
    return max((_n(one) for one in phrases if not one.own_reads.isdisjoint(waits)), default=0)


class _Graph:
    """What an instance does and asks at each node, and where it and its offspring go from there."""

    def __init__(self, fortress: Fortress) -> None:
        self._cast = {entity.glyph: entity for entity in fortress.entities}
        self.phrases: dict[Name, list[Phrase]] = defaultdict(list)
        self.lives: list[Link] = []  # that one instance can follow
        self.births: list[Link] = []  # those, and from a maker to what it makes
        for entity in fortress.entities:
            glyph = entity.glyph
            for number, node in enumerate(entity.nodes):
                self.lives.append(((glyph, number), (glyph, _ANY_NODE)))
                self._add((glyph, number), node)
            for edge in entity.edges:
                self.lives.append(((glyph, edge.source), (glyph, edge.destination)))
                self._add((glyph, edge.source), edge)
            for rule in entity.whenever:
                self._add((glyph, _ANY_NODE), rule)
        self.births += self.lives

    def leading_to(self, matters: Callable[[Phrase], bool], links: list[Link]) -> set[Name]:
        ends = [name for name, phrases in self.phrases.items() if any(map(matters, phrases))]
        return _leading_to(ends, links)

    def _add(self, name: Name, line: Line) -> None:
        for _, phrase in line.walk():
            self.phrases[name].append(phrase)
            if isinstance(phrase, Action) and phrase.has(Effect.CREATES):
                child = self._cast[phrase.target or name[0]]
                links = self.lives if phrase.has(Effect.BECOMES) else self.births
                links.append((name, (child.glyph, 0)))
                # Making one works out its starts.
                self.phrases[name] += [one for number in child.numbers for _, one in number.walk()]


def _draws(phrase: Phrase) -> bool:
    is_decided = isinstance(phrase, Condition) and phrase.outcome is not None
    return phrase.reads(Reads.STREAM) and not is_decided


def _n(phrase: Phrase) -> int:
    return int(phrase.fields["n"])


def _period(phrases: Iterable[Phrase]) -> int:
    period = 1
    for phrase in phrases:
        if phrase.reads(Reads.AGE):
            return _NO_LIMIT
        if phrase.reads(Reads.AGE_MOD_N):
            period = min(math.lcm(period, _n(phrase)), _NO_LIMIT)
    return period


def _becomings(fortress: Fortress) -> list[tuple[str, str]]:
    return [(one.glyph, to) for one in fortress.entities for to in one.targets(Effect.BECOMES)]


def _watched(fortress: Fortress, what: Reads) -> set[str]:
    """The entities of which another reads that, and those that can become one."""
    inner = (one for _, phrase in fortress.walk() for one in phrase.walk())
    targets = [one.target for one in inner if isinstance(one, Expression) and what in one.own_reads]
    return _leading_to(filter(None, targets), _becomings(fortress))


def _periods(fortress: Fortress) -> dict[str, int]:
    """An instance keeps its age through `become`, so each entity minds those that it can become."""
    periods = dict.fromkeys(fortress.labels(), 1)
    for entity in fortress.entities:
        own = _period(phrase for _, phrase in entity.walk())
        for glyph in _leading_to([entity.glyph], _becomings(fortress)):
            periods[glyph] = min(math.lcm(periods[glyph], own), _NO_LIMIT)
    return periods | dict.fromkeys(_watched(fortress, Reads.AGE), _NO_LIMIT)


def _longest_stay(phrase: Phrase) -> int:
    if phrase.reads(Reads.STAY):
        return _NO_LIMIT
    # The stay goes up once more before it is read.
    return _n(phrase) - 1 if phrase.reads(Reads.STAY_UP_TO_N) else 0


def _last_tick(fortress: Fortress) -> int:
    """A deadline in the lose goal is left out, since there an earlier tick is simply better."""
    last = 0
    for path, phrase in fortress.walk():
        if phrase.reads(Reads.TICK) and path[0] != "scatter":
            return _NO_LIMIT
        if phrase.reads(Reads.TICK_UP_TO_N) and path[0] != "lose":
            last = max(last, _n(phrase))
    return last


def _leading_to(ends: Iterable[Key], links: Iterable[tuple[Key, Key]]) -> set[Key]:
    """The ends, and all from which links lead to one."""
    sources = defaultdict(list)
    for source, destination in links:
        sources[destination].append(source)
    return reachable(ends, sources.__getitem__)


def _unordered(fortress: Fortress) -> set[str]:
    """Entities that never act, and of which nothing asks which is the oldest, such as crates."""
    # Classic pushing and blocking look at who is oldest, and a shuffle at every place in the list.
    if fortress.rules == "classic" or fortress.turns == "shuffled":
        return set()
    unordered = {entity.glyph for entity in fortress.entities if _never_acts(entity)}
    for _, whole in fortress.walk():
        for phrase in whole.walk():
            if Reads.ORDER in phrase.own_reads:
                unordered -= set(phrase.own_glyphs or unordered)
    return unordered


def _never_acts(entity: Entity) -> bool:
    has_rules = entity.exits()[0] or entity.whenever or entity.numbers
    return entity.nodes[0].inert and not has_rules


def _mere_counters(fortress: Fortress, starts: Mapping[str, int]) -> set[str]:
    """Numbers that no rule reads, and that every assignment changes, such as a count of moves.

    A change holds off inactivity, so any other number can matter even if it is never read.
    """
    numbers = [*fortress.numbers, *(one for entity in fortress.entities for one in entity.numbers)]
    counters = {one.name for one in numbers}
    for one in numbers:
        start = starts.get(one.name, one.start)
        if one.least is not None or not isinstance(start, int) or abs(start) > _SMALL:
            counters.discard(one.name)
    for _, phrase in fortress.walk():
        if isinstance(phrase, Action) and phrase.has(Effect.SIGNALS):
            continue
        is_step = isinstance(phrase, Action) and phrase.word.adds and isinstance(phrase.value, int)
        if not (is_step and 0 < abs(phrase.fields["value"]) <= _SMALL):
            counters -= set(phrase.numbers)
    return counters


def _bits(numbers: Iterable[Number], counters: set[str]) -> int:
    return sum(1 << place for place, one in enumerate(numbers) if one.name not in counters)

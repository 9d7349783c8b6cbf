"""Works out what cannot matter to a run's future, so that states differing in it have one key.

It goes by what each keyword's row in the vocabulary reads, and knows no keyword.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from fortress.compiling.records import table_of
from fortress.engine.kernel.keys import HEADER_WORDS, MOST_WORDS_PER_INSTANCE, TRAITS, Relevance
from fortress.engine.programs import Name, Packed
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Condition, Phrase
from fortress.model.vocabulary import Effect, Reads

Link = tuple[Name, Name]

_NO_LIMIT = 2**62


def relevance_of(packed: Packed) -> Relevance:
    fortress = packed.fortress
    phrases = _phrases_by_node(fortress)
    moves = list(_moves(fortress))
    ageing = _leading_to((name for name in phrases if _period(phrases[name]) > 1), moves)
    random = _nodes_that_may_draw(fortress)
    unordered = _unordered(fortress)
    rows = {}
    for number, entity in enumerate(fortress.entities):
        period = _period(phrase for _, phrase in entity.walk())
        for node in range(len(entity.nodes)):
            name = entity.glyph, node
            rows[name] = (
                period if name in ageing else 1,
                max(map(_longest_stay, phrases[name])),
                number,
                name in random,
                entity.glyph in unordered,
            )
    return Relevance(table_of(map(rows.__getitem__, packed.nodes), TRAITS), _last_tick(fortress))


def may_draw(fortress: Fortress) -> bool:
    """Whether the seed can matter to a run in which every key is given."""
    return bool(_nodes_that_may_draw(fortress))


def longest_key(fortress: Fortress) -> int:
    """In words."""
    return HEADER_WORDS + MOST_WORDS_PER_INSTANCE * fortress.population_cap


def longest_timer(fortress: Fortress) -> int:
    """The most ticks that a rule is known to wait for."""
    waits = Reads.AGE_MOD_N, Reads.STAY_UP_TO_N, Reads.TICK_UP_TO_N
    phrases = [*_rule_phrases(fortress), *fortress.win]
    return max((_n(one) for one in phrases if any(map(one.reads, waits))), default=0)


def _rule_phrases(fortress: Fortress) -> list[Phrase]:
    return [phrase for entity in fortress.entities for _, phrase in entity.walk()]


def _phrases_by_node(fortress: Fortress) -> dict[Name, list[Phrase]]:
    """What an instance does and asks at each."""
    phrases: dict[Name, list[Phrase]] = {}
    for entity in fortress.entities:
        for number, node in enumerate(entity.nodes):
            phrases[entity.glyph, number] = list(node.actions)
        for edge in entity.edges:
            phrases[entity.glyph, edge.source] += edge.parts
    return phrases


def _moves(fortress: Fortress) -> Iterator[Link]:
    for entity in fortress.entities:
        for edge in entity.edges:
            yield (entity.glyph, edge.source), (entity.glyph, edge.destination)


def _births(fortress: Fortress) -> Iterator[Link]:
    for entity in fortress.entities:
        for number, node in enumerate(entity.nodes):
            for action in node.actions:
                if action.has(Effect.CREATES):
                    for child in action.glyphs or [entity.glyph]:
                        yield (entity.glyph, number), (child, 0)


def _nodes_that_may_draw(fortress: Fortress) -> set[Name]:
    """Those from which an instance, or one that it creates, may come to depend on the stream."""
    drawing = (
        name for name, phrases in _phrases_by_node(fortress).items() if any(map(_draws, phrases))
    )
    return _leading_to(drawing, [*_moves(fortress), *_births(fortress)])


def _draws(phrase: Phrase) -> bool:
    return phrase.random if isinstance(phrase, Condition) else phrase.reads(Reads.STREAM)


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


def _longest_stay(phrase: Phrase) -> int:
    if phrase.reads(Reads.STAY):
        return _NO_LIMIT
    # The stay goes up once more before it is read.
    return _n(phrase) - 1 if phrase.reads(Reads.STAY_UP_TO_N) else 0


def _last_tick(fortress: Fortress) -> int:
    """A deadline in the lose goal is left out, since there an earlier tick is simply better."""
    phrases = [*_rule_phrases(fortress), *fortress.win]
    if any(phrase.reads(Reads.TICK) for phrase in [*phrases, *fortress.lose]):
        return _NO_LIMIT
    return max((_n(phrase) for phrase in phrases if phrase.reads(Reads.TICK_UP_TO_N)), default=0)


def _leading_to(ends: Iterable[Name], links: Iterable[Link]) -> set[Name]:
    """The ends, and every node from which links lead to one."""
    sources = defaultdict(list)
    for source, destination in links:
        sources[destination].append(source)
    reached = set()
    frontier = list(ends)
    while frontier:
        if (name := frontier.pop()) not in reached:
            reached.add(name)
            frontier += sources[name]
    return reached


def _unordered(fortress: Fortress) -> set[str]:
    """Entities that never act, and of which nothing asks which is the oldest, such as crates."""
    if fortress.rules == "classic":  # where pushing and blocking look at who is oldest
        return set()
    unordered = {entity.glyph for entity in fortress.entities if _never_acts(entity)}
    for phrase in [*_rule_phrases(fortress), *fortress.win, *fortress.lose]:
        if phrase.reads(Reads.ORDER):
            unordered -= set(phrase.glyphs or unordered)
    return unordered


def _never_acts(entity: Entity) -> bool:
    return entity.nodes[0].inert and not entity.exits()[0]

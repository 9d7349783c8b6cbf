"""What differs between two machines, in sentences.

Parts are compared by what they do, never by their wording: two rules may read alike and differ.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import pairwise

from fortress.model.entity import Entity
from fortress.model.phrases import Phrase
from fortress.model.prose.number_changes import describe_number_changes
from fortress.model.prose.sentences import MachineWording, describe_number
from fortress.model.prose.wording import Labels
from fortress.model.rules import Conditional

# Who each glyph is, in terms that a fortress and its remix share.
Identities = Mapping[str, str]


def identity_of(identities: Identities, phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """What they say, whatever the glyphs of those that they name."""
    return tuple(phrase.map_glyphs(identities.__getitem__) for phrase in phrases)


class Machine:
    """An entity's nodes and rules, each under a key that does not depend on its number."""

    def __init__(self, entity: Entity, identities: Identities, labels: Labels) -> None:
        self.entity = entity
        self.identities = identities
        self.words = MachineWording(entity, labels)
        keys = _told_apart(identity_of(identities, node.actions) for node in entity.nodes)
        self.nodes = {key: number for number, key in enumerate(keys)}
        self.start = keys[0]
        edge_keys: list[Hashable] = [
            (keys[edge.source], self._identify(edge), keys[edge.destination])
            for edge in entity.edges
        ]
        self.edges = {key: number for number, key in enumerate(edge_keys)}
        self.tried = [[edge_keys[number] for number in numbers] for numbers in entity.exits()]
        rule_keys = _told_apart(map(self._identify, entity.whenever))
        self.whenever = dict(zip(rule_keys, entity.whenever, strict=True))
        joined = {0, *(end for edge in entity.edges for end in (edge.source, edge.destination))}
        self._loose = {key: number for key, number in self.nodes.items() if number not in joined}

    def rule(self, key: Hashable) -> str:
        if key in self.whenever:
            return self.words.whenever(self.whenever[key])
        return self.words.rule_alone(self.edges[key])

    def rules_beyond(self, other: "Machine") -> list[str]:
        start = [self.words.start()] if self.start != other.start else []
        rules = [key for key in self.whenever if key not in other.whenever]
        edges = [key for key in self.edges if key not in other.edges]
        return [*start, *map(self.rule, [*rules, *edges])]

    def loose_nodes_beyond(self, other: "Machine") -> list[str]:
        """The nodes that no rule mentions, and that the other lacks."""
        return [self.words.doing(n) for key, n in self._loose.items() if key not in other.nodes]

    def _identify(self, rule: Conditional) -> Hashable:
        return identity_of(self.identities, rule.parts), identity_of(self.identities, rule.then)


def _told_apart(keys: Iterable[Hashable]) -> list[Hashable]:
    """Each with the count of its repeats so far."""
    repeats: Counter[Hashable] = Counter()
    counted: list[Hashable] = []
    for key in keys:
        repeats[key] += 1
        counted.append((key, repeats[key]))
    return counted


def describe_rule_changes(label: str, old: Machine, new: Machine) -> list[str]:
    sentences = [
        *_number_changes(label, old, new),
        *_gains_and_losses(label, old, new),
        *_reorderings(label, old, new),
    ]
    if not sentences and list(old.nodes) != list(new.nodes):
        return [f"{label} has its nodes in another order, and acts as before."]
    return sentences


def _number_changes(label: str, old: Machine, new: Machine) -> Iterator[str]:
    had, has = (
        [
            (one.map_glyphs(side.identities.__getitem__), describe_number(one, side.words.phrases))
            for one in side.entity.numbers
        ]
        for side in (old, new)
    )
    yield from describe_number_changes(label, had, has)
    # One start may read another, or draw before it.
    old_names, names = ([number.name for number, _ in side] for side in (had, has))
    if [name for name in old_names if name in names] != [
        name for name in names if name in old_names
    ]:
        yield f"{label} works out its numbers in another order."


def _gains_and_losses(label: str, old: Machine, new: Machine) -> Iterator[str]:
    lost = old.rules_beyond(new)
    gained = new.rules_beyond(old)
    if len(lost) == len(gained) == 1:
        yield f"{label}: “{lost[0]}” became “{gained[0]}”"
    else:
        yield from (f"{label} gained “{rule}”" for rule in gained)
        yield from (f"{label} lost “{rule}”" for rule in lost)
    yield from (f"{label} gained an unused node, “{n}”." for n in new.loose_nodes_beyond(old))
    yield from (f"{label} lost an unused node, “{n}”." for n in old.loose_nodes_beyond(new))


def _reorderings(label: str, old: Machine, new: Machine) -> Iterator[str]:
    """Among the whenever rules, and among each node's edges."""
    old_places = {
        key: place for queue in (old.whenever, *old.tried) for place, key in enumerate(queue)
    }

    def swaps(queue: Iterable[Hashable]) -> list[tuple[Hashable, Hashable]]:
        kept = [key for key in queue if key in old_places]
        return [pair for pair in pairwise(kept) if old_places[pair[0]] > old_places[pair[1]]]

    # Those of one node and one priority are told together, where the first of them is written.
    groups = [(edge.source, edge.priority) for edge in new.entity.edges]
    firsts = {group: number for number, group in reversed(list(enumerate(groups)))}
    of_edges = [pair for queue in new.tried for pair in swaps(queue)]
    of_edges.sort(key=lambda pair: firsts[groups[new.edges[pair[0]]]])
    for first, second in (*swaps(new.whenever), *of_edges):
        yield f"{label} now tries “{new.rule(first)}” before “{new.rule(second)}”"

"""What differs between two machines, in sentences.

Parts are compared by what they do, never by their wording: two rules may read alike and differ.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import partial
from itertools import pairwise

from fortress.model.entity import Entity
from fortress.model.phrases import Phrase
from fortress.model.prose.sentences import MachineWording
from fortress.model.prose.wording import Labels

# Who each glyph is, in terms that a fortress and its remix share.
Identities = Mapping[str, Hashable]


def identity_of(identities: Identities, phrase: Phrase) -> Hashable:
    """What it says, whatever the glyphs of those that it names."""
    values = (
        identities.get(one) if slot.type == "glyph" else one for slot, one in phrase.arguments
    )
    return phrase.name, *values


class Machine:
    """An entity's nodes and rules, each under a key that does not depend on its number."""

    def __init__(self, entity: Entity, identities: Identities, labels: Labels) -> None:
        identify = partial(identity_of, identities)
        self.words = MachineWording(entity, labels)
        repeats: Counter[str] = Counter()
        self.nodes: dict[Hashable, int] = {}
        for number, node in enumerate(entity.nodes):
            repeats[str(node)] += 1
            self.nodes[tuple(map(identify, node.actions)), repeats[str(node)]] = number
        keys = list(self.nodes)
        self.start = keys[0]
        self.edges: dict[Hashable, int] = {}
        # Only among those of one node and one priority does the written order matter.
        self.queues: dict[Hashable, list[Hashable]] = defaultdict(list)
        for number, edge in enumerate(entity.edges):
            queue = keys[edge.source], edge.priority
            key = (*queue, tuple(map(identify, edge.parts)), keys[edge.destination])
            self.edges[key] = number
            self.queues[queue].append(key)
        joined = {0, *(end for edge in entity.edges for end in (edge.source, edge.destination))}
        self._loose = {key: number for key, number in self.nodes.items() if number not in joined}

    def rule(self, key: Hashable) -> str:
        return self.words.rule_alone(self.edges[key])

    def rules_beyond(self, other: "Machine") -> list[str]:
        start = [self.words.start()] if self.start != other.start else []
        return [*start, *(self.rule(key) for key in self.edges if key not in other.edges)]

    def loose_nodes_beyond(self, other: "Machine") -> list[str]:
        """The nodes that no rule mentions, and that the other lacks."""
        return [self.words.doing(n) for key, n in self._loose.items() if key not in other.nodes]


def describe_rule_changes(label: str, old: Machine, new: Machine) -> list[str]:
    sentences = [*_gains_and_losses(label, old, new), *_reorderings(label, old, new)]
    if not sentences and list(old.nodes) != list(new.nodes):
        return [f"{label} has its nodes in another order, and acts as before."]
    return sentences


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
    for queue in new.queues.values():
        kept = [key for key in queue if key in old.edges]
        for first, second in pairwise(kept):
            if old.edges[first] > old.edges[second]:
                yield f"{label} now tries “{new.rule(first)}” before “{new.rule(second)}”"

"""Machines and goals in plain sentences, from the vocabulary's templates.

In a template, `{target}` stands for the slot with that field. A glyph reads "a Frog", or with
`{target:name}` just "Frog". A number reads "3", or with `{n:ticks}` "3 ticks".
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Literal

from fortress.model.entity import Entity
from fortress.model.phrases import GoalTerm, Phrase
from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import Effect

Labels = Mapping[str, str]
Form = Literal["do", "doing"]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def describe_machine(entity: Entity, labels: Labels) -> list[str]:
    """How it starts, then a sentence for each edge in the order in which they are tried."""
    words = MachineWording(entity, labels)
    return [words.start(), *(words.rule(number) for tried in entity.exits() for number in tried)]


def describe_node(node: Node, labels: Labels, form: Form, known: Collection[str] = ()) -> str:
    """A target whose glyph is `known` has just been named, and so is "it"."""
    phrases = []
    for action in node.actions:
        pronouns = () if action.has(Effect.CREATES) else known
        phrases.append(_fill(getattr(action.word, form), action, labels, pronouns))
    return " and ".join(phrases)


def describe_condition(edge: Edge, labels: Labels) -> str:
    """Empty for an edge that asks nothing."""
    return " and ".join(_fill(part.word.phrase, part, labels) for part in edge.parts)


def describe_goal(goal: tuple[GoalTerm, ...], labels: Labels) -> str:
    return " and ".join(_fill(term.word.phrase, term, labels) for term in goal)


class MachineWording:
    """An entity's nodes and edges in words, each by its number."""

    def __init__(self, entity: Entity, labels: Labels) -> None:
        self._entity = entity
        self._labels = labels
        self._tried_first = {tried[0] for tried in entity.exits() if tried}
        # A repeated action is told apart by a count: "waiting", "waiting (2)".
        seen: Counter[str] = Counter()
        self._suffixes = []
        for node in entity.nodes:
            seen[str(node)] += 1
            self._suffixes.append(f" ({seen[str(node)]})" if seen[str(node)] > 1 else "")

    def start(self) -> str:
        return f"Starts by {self.doing(0)}."

    def doing(self, node: int) -> str:
        return self._node(node, "doing")

    def rule(self, number: int) -> str:
        """As it reads below the rules that are tried before it."""
        edge = self._entity.edges[number]
        if edge.fallback and number not in self._tried_first:
            return f"Otherwise, {self.outcome(edge)}."
        return self.rule_alone(number)

    def rule_alone(self, number: int) -> str:
        edge = self._entity.edges[number]
        doing = self.doing(edge.source)
        if edge.fallback and number in self._tried_first:
            return f"After {doing}, {self.outcome(edge)}."
        condition = describe_condition(edge, self._labels) or "if no other rule holds"
        return f"While {doing}, {condition}, {self.outcome(edge)}."

    def outcome(self, edge: Edge) -> str:
        """What following it leads to: "chase it", "keep wandering"."""
        if edge.destination == edge.source:
            return f"keep {self._node(edge.destination, 'doing', edge.glyphs)}"
        return self._node(edge.destination, "do", edge.glyphs)

    def _node(self, number: int, form: Form, known: Collection[str] = ()) -> str:
        words = describe_node(self._entity.nodes[number], self._labels, form, known)
        return words + self._suffixes[number]


def _fill(template: str, phrase: Phrase, labels: Labels, pronouns: Collection[str] = ()) -> str:
    arguments = {slot.field: (slot, value) for slot, value in phrase.arguments}

    def words(placeholder: re.Match[str]) -> str:
        field, style = placeholder.groups()
        slot, value = arguments[field]
        match slot.type:
            case "number":
                # Not `counted`, since the studio shows no comma.
                unit = " tick" if value == 1 else " ticks"
                return f"{value}{unit if style == 'ticks' else ''}"
            case "glyph":
                if value in pronouns:
                    return "it"
                return labels.get(value, "") if style == "name" else _one(value, labels)

    return _PLACEHOLDER.sub(words, template)


def _one(glyph: str, labels: Labels) -> str:
    """One of an entity: "a Frog", "an Owl", or the bare glyph if it has no name."""
    label = labels.get(glyph, "")
    if label in ("", glyph):
        return label
    return f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"

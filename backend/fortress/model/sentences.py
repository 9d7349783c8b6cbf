"""Machines and goals in plain sentences, from the vocabulary's templates."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from fortress.model.fortress import Edge, Entity, GoalTerm, Node
from fortress.model.vocabulary import ACTIONS, CONDITIONS, GOALS

Labels = Mapping[str, str]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def describe_machine(entity: Entity, labels: Labels) -> list[str]:
    """How it starts, then a sentence for each edge in the order in which they are tried."""
    names = _NodeNames(entity, labels)
    sentences = [f"Starts by {names.doing(0)}."]
    for tried in entity.exits():
        sentences += [
            _describe_edge(entity.edges[number], names, labels, first=number == tried[0])
            for number in tried
        ]
    return sentences


def describe_action(node: Node, labels: Labels, form: Literal["do", "doing"]) -> str:
    template: str = getattr(ACTIONS[node.action], form)
    return template.format(target=_one(node.target, labels))


def describe_goal(goal: tuple[GoalTerm, ...], labels: Labels) -> str:
    return " and ".join(
        GOALS[term.kind].phrase.format(
            target=labels.get(term.target or ""), on=_one(term.on, labels), n=term.n
        )
        for term in goal
    )


class _NodeNames:
    def __init__(self, entity: Entity, labels: Labels) -> None:
        self.nodes = entity.nodes
        self._labels = labels
        # A repeated action is told apart by a count: "waiting", "waiting (2)".
        seen: Counter[str] = Counter()
        self._suffixes = []
        for node in entity.nodes:
            seen[str(node)] += 1
            self._suffixes.append(f" ({seen[str(node)]})" if seen[str(node)] > 1 else "")

    def doing(self, number: int, target: str | None = None) -> str:
        return self._fill(ACTIONS[self.nodes[number].action].doing, number, target)

    def do(self, number: int, target: str | None = None) -> str:
        return self._fill(ACTIONS[self.nodes[number].action].do, number, target)

    def _fill(self, template: str, number: int, target: str | None) -> str:
        target = target or _one(self.nodes[number].target, self._labels)
        return template.format(target=target) + self._suffixes[number]


def _describe_edge(edge: Edge, names: _NodeNames, labels: Labels, *, first: bool) -> str:
    ticks = f"{edge.n} tick{'s' * (edge.n != 1)}"  # not `counted`, since the studio shows no comma
    template = CONDITIONS[edge.condition].phrase
    condition = template.format(target=_one(edge.target, labels), n=edge.n, ticks=ticks)
    destination = names.nodes[edge.destination]
    same_target = edge.target == destination.target and not ACTIONS[destination.action].creates
    it = "it" if edge.target and same_target else None
    if edge.destination == edge.source:
        outcome = f"keep {names.doing(edge.destination, it)}"
    else:
        outcome = names.do(edge.destination, it)
    if condition:
        return f"While {names.doing(edge.source)}, {condition}, {outcome}."
    if first:
        return f"After {names.doing(edge.source)}, {outcome}."
    return f"Otherwise, {outcome}."


def _one(glyph: str | None, labels: Labels) -> str:
    """One of an entity: "a Frog", "an Owl", or the bare glyph if it has no name."""
    label = labels.get(glyph or "", "")
    if label in ("", glyph):
        return label
    return f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"

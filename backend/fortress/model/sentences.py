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
    words = MachineWording(entity, labels)
    return [words.start(), *(words.rule(number) for tried in entity.exits() for number in tried)]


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

    def doing(self, node: int, target: str | None = None) -> str:
        return self._fill(ACTIONS[self._entity.nodes[node].action].doing, node, target)

    def rule(self, number: int) -> str:
        """As it reads below the rules that are tried before it."""
        edge = self._entity.edges[number]
        if self._condition(edge) or number in self._tried_first:
            return self.rule_alone(number)
        return f"Otherwise, {self._outcome(edge)}."

    def rule_alone(self, number: int) -> str:
        edge = self._entity.edges[number]
        doing, condition = self.doing(edge.source), self._condition(edge)
        if not condition and number in self._tried_first:
            return f"After {doing}, {self._outcome(edge)}."
        return f"While {doing}, {condition or 'if no other rule holds'}, {self._outcome(edge)}."

    def _condition(self, edge: Edge) -> str:
        # Not `counted`, since the studio shows no comma.
        ticks = f"{edge.n} tick" if edge.n == 1 else f"{edge.n} ticks"
        template = CONDITIONS[edge.condition].phrase
        return template.format(target=_one(edge.target, self._labels), n=edge.n, ticks=ticks)

    def _outcome(self, edge: Edge) -> str:
        destination = self._entity.nodes[edge.destination]
        action = ACTIONS[destination.action]
        same_target = edge.target and edge.target == destination.target and not action.creates
        it = "it" if same_target else None
        if edge.destination == edge.source:
            return f"keep {self.doing(edge.destination, it)}"
        return self._fill(action.do, edge.destination, it)

    def _fill(self, template: str, node: int, target: str | None) -> str:
        target = target or _one(self._entity.nodes[node].target, self._labels)
        return template.format(target=target) + self._suffixes[node]


def _one(glyph: str | None, labels: Labels) -> str:
    """One of an entity: "a Frog", "an Owl", or the bare glyph if it has no name."""
    label = labels.get(glyph or "", "")
    if label in ("", glyph):
        return label
    return f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"

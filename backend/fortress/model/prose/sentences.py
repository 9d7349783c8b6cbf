"""Machines, numbers and goals in plain sentences."""

from collections import Counter
from collections.abc import Collection

from fortress.model.entity import Entity
from fortress.model.fortress import Scatter
from fortress.model.phrases import GoalTerm
from fortress.model.prose.wording import Form, Labels, Wording
from fortress.model.rules import Conditional, Edge, Node, Number, Rule


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def describe_machine(entity: Entity, labels: Labels) -> list[str]:
    """Its numbers and how it starts, then a sentence for each rule in the order tried."""
    words = MachineWording(entity, labels)
    return [
        *(describe_number(number, words.phrases) for number in entity.numbers),
        words.start(),
        *map(words.whenever, entity.whenever),
        *(words.rule(number) for tried in entity.exits() for number in tried),
    ]


def describe_node(node: Node, labels: Labels, form: Form) -> str:
    return Wording(labels).actions(node.actions, form)


def describe_goal(goal: tuple[GoalTerm, ...], labels: Labels) -> str:
    return Wording(labels).goal(goal)


def describe_number(number: Number, wording: Wording) -> str:
    subject = "Its" if number.name in wording.own_numbers else "The number"
    limits = "" if number.least is None else f", and stays from {number.least} to {number.most}"
    return f"{subject} {number.name} starts at {wording.value(number.start)}{limits}."


def describe_scatter(line: Scatter, wording: Wording) -> str:
    """Cells are counted, since a name has no sure plural."""
    one = wording.one(line.glyph)
    if line.count == "rest":
        return f"Every cell that is still empty gets {one}."
    if isinstance(line.count, int):
        count = max(line.count, 0)
        cells = "a random cell" if count == 1 else f"each of {count:,} random cells"
        return f"At the start, {one} is put in {cells}."
    return f"At the start, {one} is put in as many random cells as {wording.value(line.count)}."


class MachineWording:
    """An entity's nodes, edges and rules in words."""

    def __init__(self, entity: Entity, labels: Labels) -> None:
        self._entity = entity
        self.phrases = Wording(labels, [number.name for number in entity.numbers])
        self._tried_first = {tried[0] for tried in entity.exits() if tried}
        # Nodes that are alike are told apart: "waiting (stage 1)", "waiting (stage 2)".
        totals = Counter(map(str, entity.nodes))
        seen: Counter[str] = Counter()
        self._suffixes = []
        for node in map(str, entity.nodes):
            seen[node] += 1
            self._suffixes.append(f" (stage {seen[node]})" if totals[node] > 1 else "")

    def start(self) -> str:
        return _ended(f"Starts by {self.doing(0)}")

    def doing(self, node: int) -> str:
        return self._node(node, "doing")

    def whenever(self, rule: Rule) -> str:
        condition = self.phrases.condition(rule.parts) or "at every turn"
        if condition.startswith("if "):
            condition = f"whenever {condition.removeprefix('if ')}"
        return _ended(f"{condition[0].upper()}{condition[1:]}, {self.consequence(rule)}")

    def consequence(self, rule: Edge | Rule) -> str:
        """What it does at once, if anything."""
        return self.phrases.actions(rule.then, "do", _named_in(rule))

    def rule(self, number: int) -> str:
        """An edge, as it reads below those that are tried before it."""
        edge = self._entity.edges[number]
        if edge.fallback and number not in self._tried_first:
            return _ended(f"Otherwise, {self.outcome(edge)}")
        return self.rule_alone(number)

    def rule_alone(self, number: int) -> str:
        edge = self._entity.edges[number]
        doing = self.doing(edge.source)
        if edge.fallback and number in self._tried_first:
            return _ended(f"After {doing}, {self.outcome(edge)}")
        condition = self.phrases.condition(edge.parts)
        condition = condition or ("if no other rule holds" if edge.fallback else "always")
        return _ended(f"While {doing}, {condition}, {self.outcome(edge)}")

    def outcome(self, edge: Edge) -> str:
        """What following it leads to: "chase it", "keep wandering"."""
        known = _named_in(edge)
        at_once = self.consequence(edge)
        if edge.destination == edge.source:
            return at_once or f"keep {self._node(edge.destination, 'doing', known)}"
        onward = self._node(edge.destination, "do", known)
        return f"{at_once}, and then {onward}" if at_once else onward

    def _node(self, number: int, form: Form, known: Collection[str] = ()) -> str:
        words = self.phrases.actions(self._entity.nodes[number].actions, form, known)
        return words + self._suffixes[number]


def _ended(sentence: str) -> str:
    """What is said may end it already."""
    return sentence if sentence.endswith((".”", "!”", "?”")) else f"{sentence}."


def _named_in(rule: Conditional) -> list[str]:
    """The glyph that "it" can stand for, if the condition finds just one entity."""
    found = {part.target for part in rule.parts if part.target and not part.negated}
    return list(found) if len(found) == 1 else []

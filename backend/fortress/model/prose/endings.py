"""What wins or loses a game by a rule, in words that follow "when". endings.ts says the same."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition, Expression
from fortress.model.prose.wording import Wording
from fortress.model.rules import Edge, Rule
from fortress.model.vocabulary import Effect


@dataclass(frozen=True)
class _PlayerWording(Wording):
    players: Collection[str] = ()

    def one(self, glyph: str) -> str:
        is_named = self.labels.get(glyph, glyph) != glyph
        is_player = is_named and glyph in self.players
        return f"the {self.labels[glyph]}" if is_player else super().one(glyph)


def describe_endings(fortress: Fortress, effect: Effect) -> list[str]:
    """Each different occasion on which a rule wins, or loses: "a Guard touches the Thief"."""
    causes = [(entity, line) for entity in fortress.entities for line in _causes(entity, effect)]
    if not causes:
        return []
    labels = fortress.labels()
    players = [one.glyph for one in fortress.entities if one.playable]
    occasions = []
    for entity, line in causes:
        numbers = [number.name for number in entity.numbers]
        occasions.append(_occasion(entity, line, _PlayerWording(labels, numbers, players)))
    return list(dict.fromkeys(occasions))


def _causes(entity: Entity, effect: Effect) -> Iterator[Edge | Rule | None]:
    """The rules and edges that lead to it. None stands for starting at a node that does it."""

    def ends(actions: Sequence[Action]) -> bool:
        effects = {one for action in actions for one in action.effects}
        # A win in the same tick comes first.
        return effect in effects and (effect == Effect.WINS or Effect.WINS not in effects)

    if ends(entity.nodes[0].actions):
        yield None
        return
    yield from (rule for rule in entity.whenever if ends(rule.then))
    for edge in entity.edges:
        if ends(edge.then) or (ends(entity.nodes[edge.destination].actions) and not edge.final):
            yield edge


def _occasion(entity: Entity, line: Edge | Rule | None, wording: _PlayerWording) -> str:
    parts = line.parts if line else ()
    if not isinstance(line, Edge) or _is_asked_everywhere(entity, line):
        return _clause(entity, parts, wording)
    subject = wording.one(entity.glyph)
    doing = wording.actions(entity.nodes[line.source].actions, "doing")
    if line.fallback:
        return f"{subject} is done {doing}"
    return f"{subject} is {doing} and {wording.condition(parts).removeprefix('if ') or 'goes on'}"


def _is_asked_everywhere(entity: Entity, edge: Edge) -> bool:
    alike = (one for one in entity.edges if replace(one, source=edge.source).key == edge.key)
    sources = {one.source for one in alike}
    endings = Effect.FINAL, Effect.WINS, Effect.LOSES
    stays = (n for n, node in enumerate(entity.nodes) if not any(map(node.has, endings)))
    return sources.issuperset(stays)


def _clause(entity: Entity, parts: Sequence[Condition], wording: _PlayerWording) -> str:
    glyph = entity.glyph
    other = parts[0].target if len(parts) == 1 and parts[0].is_contact else None
    if other and glyph in wording.players and other not in wording.players:
        # Both may have a rule for one meeting, which then reads alike.
        glyph, parts = other, [replace(parts[0], target=glyph)]
    subject, asks = wording.one(glyph), wording.condition(parts)
    if not asks.startswith("if "):
        return f"{subject} takes a turn {asks}".strip()
    fact = asks.removeprefix("if ")
    if fact.startswith("it "):
        return subject + fact.removeprefix("it")
    if fact.startswith("its "):
        return f"{subject}'s{fact.removeprefix('its')}"
    is_about_world = all(_is_about_world(part, wording.own_numbers) for part in parts)
    return fact if is_about_world else f"{subject} finds that {fact}"


def _is_about_world(part: Condition, own_numbers: Collection[str]) -> bool:
    values = (one for one in part.walk() if isinstance(one, Expression))
    return bool(part.word.holds_if) and all(
        one.word.scope == "world" and one.number not in own_numbers for one in values
    )

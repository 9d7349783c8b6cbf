"""How an entity uses the keys, and what its rules ask once no one presses any.

A step turns one its way, even if it fails. So the way that it faces stands in for the key.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from fortress.model.characters import quote
from fortress.model.edits.machines import distinct
from fortress.model.entity import Entity
from fortress.model.fortress import FACINGS
from fortress.model.phrases import Action, Condition, Phrase
from fortress.model.rules import Node
from fortress.model.vocabulary import Effect
from fortress.search.partner.breeding.tidying import tidied
from fortress.search.partner.movement.grafting import GraftSite

_ALWAYS = Condition("none")
_LEARNABLE = "A lesson chooses each step, toward something or away from it"


@dataclass(frozen=True)
class Pupil:
    entity: Entity

    @cached_property
    def steps_by_rules(self) -> bool:
        """Whether no node steps by the key. Its modes then only turn it, and its rules step."""
        return not any(map(_steps_by_key, self.entity.nodes))

    @property
    def uses_action_key(self) -> bool:
        return any(phrase.place_name == "action" for phrase in self._keyed)

    @property
    def can_wait(self) -> bool:
        """It always faces some way, so a rule that asks which key is down would take it for one."""
        asks = any(one.name == "key" and one.place_name != "action" for one in self._keyed)
        return not (asks or self.steps_by_rules)

    @property
    def reads_direction(self) -> bool:
        """Whether it uses the key's direction for more than its nodes' steps."""
        steps = [one for node in self.entity.nodes for one in node.actions if _is_keyed_step(one)]
        return sum(one.place_name != "action" for one in self._keyed) > len(steps)

    def refusal(self) -> str | None:
        """Why it cannot be taught."""
        label = self.entity.label
        if not self.entity.playable:
            return f"{label} has no play_ node, so no key moves it"
        obstacle = self._obstacle_in_rules() if self.steps_by_rules else None
        site = None if obstacle else self.site(_ALWAYS)
        if site and site.nodes != _played_nodes(site.entity):
            obstacle = "the nodes that follow its keys differ in more than how they step"
        return obstacle and f"{label} cannot be taught: {obstacle}"

    def site(self, cue: Condition | None) -> GraftSite:
        """Only these nodes still follow keys. The cue stands for the action key, if it is used."""
        entity = self._keyless(cue)
        if self.steps_by_rules:
            (node,) = entity.nodes
            chores = (one for one in node.actions if not one.word.inert)
            entity = replace(entity, nodes=(node.with_actions([Action("play_move"), *chores]),))
        return GraftSite.among(entity, _played_nodes(entity))

    def finished(self, taught: Entity) -> Entity:
        """From the machine that was grafted at its site."""
        return replace(taught, nodes=tuple(map(self.as_mode, taught.nodes)))

    def as_mode(self, node: Node) -> Node:
        if not self.steps_by_rules:
            return node
        return node.with_actions(turn for one in node.actions for turn in _as_turns(one))

    @cached_property
    def _keyed(self) -> list[Phrase]:
        return [phrase for _, phrase in self.entity.walk() if phrase.has(Effect.LISTENS)]

    def _obstacle_in_rules(self) -> str | None:
        if turn := next((one for one in self._keyed if one.has(Effect.TURNS)), None):
            return f"its keys do not step, but turn it, in {quote(str(turn))}. {_LEARNABLE}"
        moving = (line for _, line in self.entity.machine_lines() if line.moves)
        phrases = [phrase for line in moving for _, phrase in line.walk()]
        named = {one.place_name for one in phrases if one.name == "key"}
        ways = [way for way in FACINGS if way in named or any(map(_is_keyed_step, phrases))]
        if not ways:
            return f"no key makes it step. {_LEARNABLE}"
        if len(ways) < len(FACINGS):
            return f"its keys step only {' or '.join(ways)}. {_LEARNABLE}, in any direction"
        node, *others = self.entity.nodes
        if others or node.moves or node.has(Effect.TURNS):
            return "its rules step by the key, so it must have just one node, which stands still"
        return None

    def _keyless(self, cue: Condition | None) -> Entity:
        entity = self.entity
        nodes = [
            node.with_actions(one if _is_keyed_step(one) else _ahead(one) for one in node.actions)
            for node in entity.nodes
        ]
        edges = [
            replace(edge.with_parts(parts), then=tuple(map(_ahead, edge.then)))
            for edge in entity.edges
            if (parts := _keyless_parts(edge.parts, cue))
        ]
        rules = [
            replace(rule, parts=parts, then=tuple(map(_ahead, rule.then)))
            for rule in entity.whenever
            if (parts := _keyless_parts(rule.parts, cue))
        ]
        keyless = replace(entity, nodes=tuple(nodes), edges=distinct(edges), whenever=tuple(rules))
        # Without an edge, the only node that steps might be out of reach.
        tidy = tidied(keyless, entity)
        return tidy if self.steps_by_rules or _played_nodes(tidy) else keyless


def _is_keyed_step(phrase: Phrase) -> bool:
    return phrase.has(Effect.LISTENS) and phrase.has(Effect.MOVES)


def _steps_by_key(node: Node) -> bool:
    return any(map(_is_keyed_step, node.actions))


def _played_nodes(entity: Entity) -> list[int]:
    return [number for number, node in enumerate(entity.nodes) if _steps_by_key(node)]


def _ahead(action: Action) -> Action:
    return replace(action.automatic, place="ahead") if action.has(Effect.LISTENS) else action


def _keyless_parts(parts: Iterable[Condition], cue: Condition | None) -> tuple[Condition, ...]:
    """Empty if they could never hold."""
    asked = [_keyless_part(part, cue) for part in parts]
    if any(part is False for part in asked):
        return ()
    return tuple(part for part in asked if isinstance(part, Condition)) or (_ALWAYS,)


def _keyless_part(part: Condition, cue: Condition | None) -> Condition | bool:
    """A part to ask in its place, or else whether it now holds."""
    if not part.has(Effect.LISTENS):
        return part
    if part.name != "key":
        return replace(part, place="ahead")
    if part.place == "action":
        return replace(cue, negated=part.negated) if cue else part.negated
    if part.place == "any":
        return not part.negated
    return replace(part, condition="facing")


def _as_turns(action: Action) -> list[Action]:
    if not action.has(Effect.MOVES):
        return [action]
    if action.target is None:
        return [Action("face")]
    toward = Action("face", place=f"to {action.target}")
    return [toward, Action("turn", place="around")] if action.name == "flee" else [toward]

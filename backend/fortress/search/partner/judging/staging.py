"""Changes a fortress for its trials. Its nodes keep their numbers."""

from collections.abc import Iterable
from dataclasses import replace

from fortress.model.edits.machines import distinct, reactions
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Phrase
from fortress.model.rules import Number, Reaction
from fortress.model.vocabulary import LIMITS, Effect
from fortress.search.partner.judging.goals import Meeting, losing_meeting

_MARK = "the_meeting_that_lost_this_trial"


def unended(world: Fortress, ticks: int, *, can_lose: bool) -> Fortress:
    """Nothing wins it, and it does not time out."""
    endings = {Effect.WINS} if can_lose else {Effect.WINS, Effect.LOSES}

    def muted(phrase: Phrase) -> Phrase:
        return Action("idle") if phrase.effects & endings else phrase

    def without_endings(entity: Entity) -> Entity:
        if not any(phrase.effects & endings for _, phrase in entity.walk()):
            return entity
        entity = entity.map_phrases(muted)
        return replace(entity, edges=distinct(entity.edges))

    cast = (
        world.entities if world.rules_version == 1 else tuple(map(without_endings, world.entities))
    )
    lose = world.lose if can_lose else ()
    return replace(world, entities=cast, win=(), lose=lose, inactive_limit=ticks)


def marked(world: Fortress) -> tuple[Fortress, list[Meeting]]:
    """`lose` has no event. So a last world number notes which of these led to it, from 1."""
    found = (
        losing_meeting(world, entity, *reaction)
        for entity in (world.entities if world.rules_version > 1 else ())
        for reaction in reactions(entity)
    )
    meetings = list(dict.fromkeys(filter(None, found)))
    if not meetings or len(world.numbers) >= LIMITS.world_numbers:
        return world, []

    def with_mark(rule: Reaction, meeting: Meeting | None) -> Reaction:
        if meeting is None or len(rule.then) >= LIMITS.actions:
            return rule
        mark = Action("set", number=_MARK, value=1 + meetings.index(meeting))
        return replace(rule, then=(*rule.then, mark))

    def with_marks(entity: Entity, rules: Iterable[Reaction]) -> tuple[Reaction, ...]:
        outcomes = dict(reactions(entity))
        return tuple(
            with_mark(rule, losing_meeting(world, entity, rule, outcomes[rule])) for rule in rules
        )

    cast = tuple(
        replace(one, edges=with_marks(one, one.edges), whenever=with_marks(one, one.whenever))
        for one in world.entities
    )
    return replace(world, entities=cast, numbers=(*world.numbers, Number(_MARK))), meetings

"""Which entities of a cast still make sense when they are taken out of it."""

from collections.abc import Sequence

from fortress.model.edits.machines import reactions
from fortress.model.entity import Entity
from fortress.model.vocabulary import Effect

_MOST_NODES = 6


def is_borrowable(entity: Entity, cast: Sequence[Entity]) -> bool:
    is_small = len(entity.nodes) <= _MOST_NODES
    is_bound = _needs_world_numbers(entity) or _is_trail(entity, cast)
    return is_small and not entity.playable and not is_bound


def _needs_world_numbers(entity: Entity) -> bool:
    """Those stay behind, and with them the rules that make it what it is, as a cell of Life."""
    own = {number.name for number in entity.numbers}
    asked = {name for rule, _ in reactions(entity) for part in rule.parts for name in part.numbers}
    phrases = [phrase for _, line in entity.machine_lines() for phrase in line.phrases]
    beside_own = {name for one in phrases if own & set(one.numbers) for name in one.numbers}
    return bool((asked | beside_own) - own)


def _is_trail(entity: Entity, cast: Sequence[Entity]) -> bool:
    """Another makes it, and it dies without meeting anyone, as a scent or the swing of a sword."""
    is_made = any(entity.glyph in one.targets(Effect.CREATES) for one in cast if one is not entity)
    unprompted = [actions for rule, actions in reactions(entity) if not rule.contacts]
    return is_made and any(
        action.has(Effect.FINAL) and not action.has(Effect.CREATES)
        for actions in (entity.nodes[0].actions, *unprompted)
        for action in actions
    )

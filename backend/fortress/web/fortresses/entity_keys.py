"""Numbers that stay with an entity from one revision to the next, wherever it moves in the cast.

In a first revision they are the places themselves, and none is stored.
"""

from collections.abc import Sequence

from fortress.model.fortress import Fortress
from fortress.model.prose.differences import heirs_of

_KEYS_FOR_A_REVISION = 1000  # more than a cast has entities


def key_at(keys: Sequence[int], place: int) -> int:
    return keys[place] if keys else place


def places_by_key(keys: Sequence[int], cast_size: int) -> dict[int, int]:
    return {key_at(keys, place): place for place in range(cast_size)}


def inherited_keys(before: Fortress, keys: Sequence[int], after: Fortress) -> list[int | None]:
    """For each entity of `after`, the key that it had. One with only its glyph left is another."""
    heirs = heirs_of(before, after)
    kept = {
        heir.glyph: key_at(keys, place)
        for place, old in enumerate(before.entities)
        if (heir := heirs.get(old.glyph))
        and (heir.name == old.name or (heir.nodes, heir.edges) == (old.nodes, old.edges))
    }
    return [kept.get(entity.glyph) for entity in after.entities]


def with_new_keys(inherited: Sequence[int | None], revision: int) -> list[int]:
    first = revision * _KEYS_FOR_A_REVISION
    return [first + place if key is None else key for place, key in enumerate(inherited)]

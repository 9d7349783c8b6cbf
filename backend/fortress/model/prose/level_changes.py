"""What differs between two fortresses' levels, in sentences."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from fortress.model.characters import WALL
from fortress.model.fortress import Fortress, Level, Placement
from fortress.model.prose.rule_changes import Identities
from fortress.model.prose.sentences import counted
from fortress.model.prose.wording import Labels

Cell = tuple[int, int]


def comparable_levels(fortress: Fortress, identities: Identities) -> list[Level]:
    """With no comments or notes, and with glyphs that the other side shares."""

    def shared(one: Placement) -> Placement:
        return replace(one, glyph=identities[one.glyph], comment=None)

    return [Level(one.map, tuple(map(shared, one.instances)), one.name) for one in fortress.levels]


def describe_level_changes(
    had: Sequence[Level], has: Sequence[Level], kept: Labels
) -> Iterator[str]:
    """`kept` names the entities that both sides have."""
    origins = origins_of(had, has)
    stayed = set(origins.values())
    yield from (f"Added {_title(has, new)}." for new in range(len(has)) if new not in origins)
    yield from (f"Removed {_title(had, old)}." for old in range(len(had)) if old not in stayed)
    for (new, old), unmoved in zip(sorted(origins.items()), sorted(stayed), strict=True):
        if old != unmoved and old != new:
            yield f"Level {old + 1} is now level {new + 1}."
        if had[old].name != has[new].name:
            name = has[new].name
            yield f"Level {new + 1} " + (
                f"is now called “{name}”." if name else "has lost its name."
            )
        if had[old] != has[new]:
            where = "" if len(had) == len(has) == 1 else f" in level {new + 1}"
            changes = (
                *_wall_changes(had[old], has[new]),
                *_instance_changes(had[old], has[new], kept),
            )
            yield from (f"{change}{where}." for change in changes)


def origins_of(had: Sequence[Level], has: Sequence[Level]) -> dict[int, int]:
    """For each new level that was an old one, that one's place.

    It has the same content, or else the same name, or else follows what that followed.
    """
    origins: dict[int, int] = {}
    for fields in (("name", "map", "instances"), ("map", "instances"), ("name",)):
        taken = set(origins.values())
        free: dict[Hashable, list[int]] = defaultdict(list)
        for old, level in enumerate(had):
            if old not in taken:
                free[tuple(getattr(level, field) for field in fields)].append(old)
        for new, level in enumerate(has):
            key = tuple(getattr(level, field) for field in fields)
            if new not in origins and any(key) and free[key]:
                origins[new] = free[key].pop(free[key].index(new) if new in free[key] else 0)
    follower = 0
    for new in range(len(has)):
        if new not in origins and follower < len(had) and follower not in origins.values():
            origins[new] = follower
        follower = origins[new] + 1 if new in origins else follower
    return origins


def _title(levels: Sequence[Level], place: int) -> str:
    name = levels[place].name
    return f"level {place + 1}, “{name}”" if name else f"level {place + 1}"


def _wall_changes(before: Level, after: Level) -> Iterator[str]:
    if (before.width, before.height) != (after.width, after.height):
        old_size, size = (f"{one.width} by {one.height}" for one in (before, after))
        yield f"The map went from {old_size} to {size}"
    # The border moves with the size, and walls that a smaller map cut off were not knocked down.
    kept = {(x, y) for x, y in inner_walls(before) if x < after.width - 1 and y < after.height - 1}
    walls = inner_walls(after)
    for verb, cells in (("Built", walls - kept), ("Knocked down", kept - walls)):
        if cells:
            yield f"{verb} {counted(len(cells), 'wall')}"


def inner_walls(level: Level) -> set[Cell]:
    return {
        (x, y)
        for y in range(1, level.height - 1)
        for x in range(1, level.width - 1)
        if level.map[y][x] == WALL
    }


def _instance_changes(before: Level, after: Level, kept: Labels) -> Iterator[str]:
    had, has = (Counter(map(_spot, level.instances)) for level in (before, after))
    # Of a stack that grew or shrank, nobody can say which stayed.
    stayed = [
        [one for one in level.instances if had[_spot(one)] == has[_spot(one)]]
        for level in (before, after)
    ]
    pairs = zip(*(sorted(side, key=_spot) for side in stayed), strict=True)
    turned = {new.glyph for old, new in pairs if old.facing != new.facing}
    left, came = ({glyph for glyph, _, _ in spots} for spots in (had - has, has - had))
    were, are = (Counter(one.glyph for one in level.instances) for level in (before, after))
    for glyph, label in kept.items():
        if were[glyph] != are[glyph]:
            yield f"{label}: {are[glyph]:,} on the map instead of {were[glyph]:,}"
        if glyph in left and glyph in came:
            yield f"{label} starts elsewhere"
        if glyph in turned:
            yield f"{label} starts facing another way"
    if list(map(_spot, stayed[0])) != list(map(_spot, stayed[1])):
        yield "The creatures take their turns in another order"


def _spot(placed: Placement) -> tuple[str, int, int]:
    return placed.glyph, placed.x, placed.y

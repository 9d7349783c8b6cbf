"""What a remix changed: in sentences, and cell by cell."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from fortress.model.characters import WALL
from fortress.model.fortress import RANDOM_SEED, Entity, Fortress
from fortress.model.sentences import Labels, counted, describe_goal, describe_machine

MOST_SENTENCES = 20

Cell = tuple[int, int]


@dataclass(frozen=True)
class CellChange:
    x: int
    y: int
    kind: Literal["added", "removed", "changed"]


def describe_changes(before: Fortress, after: Fortress) -> list[str]:
    """Names and notes are left out, since they can change again."""
    heirs = _heirs(before, after)
    # Under the new names, so that a renaming is said once and not in every rule.
    labels = before.labels() | {glyph: heir.label for glyph, heir in heirs.items()}
    sentences = [
        *_cast_changes(before, after, heirs, labels),
        *_map_changes(before, after, heirs),
        *_setting_changes(before, after, labels),
    ]
    if (more := len(sentences) - MOST_SENTENCES) > 1:
        return [*islice(sentences, MOST_SENTENCES), f"And {more:,} more changes."]
    return sentences


def changed_cells(before: Fortress, after: Fortress) -> list[CellChange]:
    """Those of the new map that hold something else than they did."""
    heirs = _heirs(before, after)
    old = _contents(before, {glyph: heir.glyph for glyph, heir in heirs.items()})
    new = _contents(after, {entity.glyph: entity.glyph for entity in after.entities})
    return [
        CellChange(
            x, y, "changed" if old[x, y] and new[x, y] else "added" if new[x, y] else "removed"
        )
        for y in range(after.height)
        for x in range(after.width)
        if old[x, y] != new[x, y]
    ]


def _heirs(before: Fortress, after: Fortress) -> dict[str, Entity]:
    """For each old glyph, the entity that it became: one of its name, or else of its glyph."""
    heirs: dict[str, Entity] = {}
    left = list(after.entities)
    for fields in (("name", "glyph"), ("name",), ("glyph",)):
        for old in before.entities:
            alike = (
                new
                for new in left
                if all(getattr(new, field) == getattr(old, field) != "" for field in fields)
            )
            if old.glyph not in heirs and (heir := next(alike, None)):
                heirs[old.glyph] = heir
                left.remove(heir)
    return heirs


def _cast_changes(
    before: Fortress, after: Fortress, heirs: dict[str, Entity], labels: Labels
) -> Iterator[str]:
    kept = {heir.glyph for heir in heirs.values()}
    yield from (f"Added {new.label}." for new in after.entities if new.glyph not in kept)
    yield from (f"Removed {old.label}." for old in before.entities if old.glyph not in heirs)
    for old in before.entities:
        if new := heirs.get(old.glyph):
            yield from _trait_changes(old, new)
            yield from _rule_changes(old, new, labels, after.labels())


def _trait_changes(old: Entity, new: Entity) -> Iterator[str]:
    if old.label != new.label:
        yield f"Renamed {old.label} to {new.label}."
    if (old.glyph, old.colour, old.sprite) != (new.glyph, new.colour, new.sprite):
        yield f"{new.label} has a new look."
    for trait in ("solid", "alert"):
        if getattr(old, trait) != getattr(new, trait):
            yield f"{new.label} is {'now' if getattr(new, trait) else 'no longer'} {trait}."


def _rule_changes(old: Entity, new: Entity, old_labels: Labels, labels: Labels) -> Iterator[str]:
    had, has = Counter(describe_machine(old, old_labels)), Counter(describe_machine(new, labels))
    lost, gained = list(had - has), list(has - had)
    if len(lost) == len(gained) == 1:
        yield f"{new.label}: “{lost[0]}” became “{gained[0]}”"
        return
    yield from (f"{new.label} gained “{rule}”" for rule in gained)
    yield from (f"{new.label} lost “{rule}”" for rule in lost)


def _map_changes(before: Fortress, after: Fortress, heirs: dict[str, Entity]) -> Iterator[str]:
    if (before.width, before.height) != (after.width, after.height):
        old_size, size = (f"{one.width} by {one.height}" for one in (before, after))
        yield f"The map went from {old_size} to {size}."
    else:
        swaps = Counter(zip("".join(before.map), "".join(after.map), strict=True))
        for verb, count in (("Built", swaps[".", WALL]), ("Knocked down", swaps[WALL, "."])):
            if count:
                yield f"{verb} {counted(count, 'wall')}."
    old, new = _places(before), _places(after)
    for glyph, heir in heirs.items():
        was, now = old[glyph], new[heir.glyph]
        if len(was) != len(now):
            yield f"{heir.label}: {len(now):,} on the map instead of {len(was):,}."
        elif was != now:
            yield f"{heir.label} starts elsewhere."


def _setting_changes(before: Fortress, after: Fortress, labels: Labels) -> Iterator[str]:
    for side in ("win", "lose"):
        goal = describe_goal(getattr(after, side), after.labels())
        if goal != describe_goal(getattr(before, side), labels):
            yield f"You now {side} when {goal}." if goal else f"You can no longer {side}."
    if before.seed != after.seed:
        yield "Each run has a new seed." if after.seed == RANDOM_SEED else "It has another seed."
    if before.rules != after.rules:
        yield f"It runs under {after.rules} rules."
    if before.inactive_limit != after.inactive_limit:
        yield f"It ends after {after.inactive_limit:,} quiet ticks."


def _places(fortress: Fortress) -> dict[str, list[Cell]]:
    places = defaultdict(list)
    for placed in sorted(fortress.instances, key=lambda placed: (placed.y, placed.x)):
        places[placed.glyph].append((placed.x, placed.y))
    return places


def _contents(fortress: Fortress, glyphs: dict[str, str]) -> dict[Cell, Counter[str | None]]:
    contents: dict[Cell, Counter[str | None]] = defaultdict(Counter)
    for y, row in enumerate(fortress.map):
        for x in (x for x, cell in enumerate(row) if cell == WALL):
            contents[x, y][WALL] += 1
    for placed in fortress.instances:
        contents[placed.x, placed.y][glyphs.get(placed.glyph)] += 1
    return contents

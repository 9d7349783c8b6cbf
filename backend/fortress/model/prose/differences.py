"""What a remix changed: in sentences, and cell by cell."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from fortress.model.characters import WALL
from fortress.model.entity import Entity
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.phrases import GoalTerm
from fortress.model.prose.rule_changes import (
    Identities,
    Machine,
    describe_rule_changes,
    identity_of,
)
from fortress.model.prose.sentences import counted, describe_goal
from fortress.model.prose.wording import Labels

MOST_SENTENCES = 20
# Raise it when the sentences change, and a site works out its stored ones again as it starts.
WORDING = 2

Cell = tuple[int, int]
_Placed = tuple[Hashable, int, int]


@dataclass(frozen=True)
class CellChange:
    x: int
    y: int
    kind: Literal["added", "removed", "changed"]


class _Side(NamedTuple):
    """A fortress, with its cast in terms that the other side shares."""

    fortress: Fortress
    identities: Identities
    labels: Labels

    def machine(self, entity: Entity) -> Machine:
        return Machine(entity, self.identities, self.labels)

    def goal(self, outcome: str) -> set[Hashable]:
        terms: tuple[GoalTerm, ...] = getattr(self.fortress, outcome)
        return {identity_of(self.identities, term) for term in terms}

    def placements(self) -> list[_Placed]:
        """In the order of their turns."""
        return [(self.identities[one.glyph], one.x, one.y) for one in self.fortress.instances]


def describe_changes(before: Fortress, after: Fortress) -> list[str]:
    """Every difference that can change a run, and those in the cast's names and looks.

    So two fortresses with no sentences between them run alike. The fortress's own name and notes
    are left out, since they can change again.
    """
    heirs = _heirs(before, after)
    old, new = _sides(before, after, heirs)
    sentences = [
        *_cast_changes(old, new, heirs),
        *_wall_changes(before, after),
        *_instance_changes(old, new, heirs),
        *_goal_changes(old, new),
        *_setting_changes(before, after),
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


def _sides(before: Fortress, after: Fortress, heirs: dict[str, Entity]) -> tuple[_Side, _Side]:
    labels = _distinct_labels(after)
    # Under the new names, so that a renaming is said once and not in every rule.
    old_labels = _distinct_labels(before) | {glyph: labels[h.glyph] for glyph, h in heirs.items()}
    identities: Identities = {
        glyph: heirs[glyph].glyph if glyph in heirs else ("removed", glyph) for glyph in old_labels
    }
    return _Side(before, identities, old_labels), _Side(after, {g: g for g in labels}, labels)


def _distinct_labels(fortress: Fortress) -> dict[str, str]:
    """Namesakes are told apart by their glyphs."""
    labels = fortress.labels()
    uses = Counter(labels.values())
    return {
        glyph: f"{label} ({glyph})" if uses[label] > 1 and label != glyph else label
        for glyph, label in labels.items()
    }


def _cast_changes(old: _Side, new: _Side, heirs: dict[str, Entity]) -> Iterator[str]:
    kept = {heir.glyph for heir in heirs.values()}
    yield from (f"Added {label}." for glyph, label in new.labels.items() if glyph not in kept)
    yield from (f"Removed {label}." for glyph, label in old.labels.items() if glyph not in heirs)
    for entity in old.fortress.entities:
        if heir := heirs.get(entity.glyph):
            label = new.labels[heir.glyph]
            yield from _trait_changes(label, entity, heir)
            yield from describe_rule_changes(label, old.machine(entity), new.machine(heir))


def _trait_changes(label: str, old: Entity, new: Entity) -> Iterator[str]:
    if old.label != new.label:
        yield f"Renamed {old.label} to {new.label}."
    if (old.glyph, old.colour, old.sprite) != (new.glyph, new.colour, new.sprite):
        yield f"{label} has a new look."
    for trait in ("solid", "alert"):
        if getattr(old, trait) != getattr(new, trait):
            yield f"{label} is {'now' if getattr(new, trait) else 'no longer'} {trait}."


def _wall_changes(before: Fortress, after: Fortress) -> Iterator[str]:
    if (before.width, before.height) != (after.width, after.height):
        old_size, size = (f"{one.width} by {one.height}" for one in (before, after))
        yield f"The map went from {old_size} to {size}."
    # The border moves with the size, and walls that a smaller map cut off were not knocked down.
    kept = {(x, y) for x, y in _inner_walls(before) if x < after.width - 1 and y < after.height - 1}
    walls = _inner_walls(after)
    for verb, cells in (("Built", walls - kept), ("Knocked down", kept - walls)):
        if cells:
            yield f"{verb} {counted(len(cells), 'wall')}."


def _inner_walls(fortress: Fortress) -> set[Cell]:
    return {
        (x, y)
        for y in range(1, fortress.height - 1)
        for x in range(1, fortress.width - 1)
        if fortress.map[y][x] == WALL
    }


def _instance_changes(old: _Side, new: _Side, heirs: dict[str, Entity]) -> Iterator[str]:
    had, has = old.placements(), new.placements()
    for heir in heirs.values():
        was, now = (Counter(one for one in side if one[0] == heir.glyph) for side in (had, has))
        label = new.labels[heir.glyph]
        if was.total() != now.total():
            yield f"{label}: {now.total():,} on the map instead of {was.total():,}."
        if was - now and now - was:
            yield f"{label} starts elsewhere."
    # Of a stack that grew or shrank, nobody can say which stayed.
    stacks = Counter(had)
    new_stacks = Counter(has)
    stayed = [[one for one in side if stacks[one] == new_stacks[one]] for side in (had, has)]
    if stayed[0] != stayed[1]:
        yield "The creatures take their turns in another order."


def _goal_changes(old: _Side, new: _Side) -> Iterator[str]:
    for outcome in ("win", "lose"):
        if old.goal(outcome) != new.goal(outcome):
            goal = describe_goal(getattr(new.fortress, outcome), new.labels)
            yield f"You now {outcome} when {goal}." if goal else f"You can no longer {outcome}."


def _setting_changes(before: Fortress, after: Fortress) -> Iterator[str]:
    if before.seed == RANDOM_SEED != after.seed:
        yield "Each run has the same seed."
    elif before.seed != after.seed:
        yield "Each run has a new seed." if after.seed == RANDOM_SEED else "It has another seed."
    if before.rules != after.rules:
        yield f"It runs under {after.rules} rules."
    if before.inactive_limit != after.inactive_limit:
        yield f"It ends after more than {counted(after.inactive_limit, 'quiet tick')}."


def _contents(fortress: Fortress, glyphs: dict[str, str]) -> dict[Cell, Counter[str | None]]:
    contents: dict[Cell, Counter[str | None]] = defaultdict(Counter)
    for cell in _inner_walls(fortress):
        contents[cell][WALL] += 1
    for placed in fortress.instances:
        contents[placed.x, placed.y][glyphs.get(placed.glyph)] += 1
    return contents

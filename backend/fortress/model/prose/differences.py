"""What a remix changed: in sentences, and cell by cell."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple

from fortress.model.characters import WALL
from fortress.model.entity import Entity
from fortress.model.fortress import RANDOM_SEED, Fortress, Level
from fortress.model.looks import USUAL_COLOURS, Sprite
from fortress.model.phrases import Expression
from fortress.model.prose.level_changes import (
    Cell,
    comparable_levels,
    describe_level_changes,
    inner_walls,
    origins_of,
)
from fortress.model.prose.number_changes import Described, describe_number_changes
from fortress.model.prose.rule_changes import (
    Identities,
    Machine,
    describe_rule_changes,
    identity_of,
)
from fortress.model.prose.sentences import counted, describe_goal, describe_number
from fortress.model.prose.wording import Labels, Wording
from fortress.model.vocabulary import Effect

MOST_SENTENCES = 20
# Raise it when the sentences change, and a site works out its stored ones again as it starts.
WORDING = 2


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
        return set(identity_of(self.identities, getattr(self.fortress, outcome)))

    def levels(self) -> list[Level]:
        return comparable_levels(self.fortress, self.identities)

    def numbers(self) -> Described:
        words = Wording(self.labels)
        return [(number, describe_number(number, words)) for number in self.fortress.numbers]

    def scatter(self) -> list[tuple[Hashable, str]]:
        """Each line, and it in words."""
        lines: list[tuple[Hashable, str]] = []
        for line in self.fortress.scatter:
            count = line.count
            amount = (
                "one in each empty cell" if count == "rest" else Wording(self.labels).value(count)
            )
            if isinstance(count, Expression):
                count = count.map_glyphs(self.identities.__getitem__)
            lines.append(
                ((self.identities[line.glyph], count), f"{self.labels[line.glyph]}: {amount}")
            )
        return lines


def describe_changes(before: Fortress, after: Fortress) -> list[str]:
    """Every difference that can change a run, and those in names, looks, pace and view.

    So two fortresses with no sentences between them run alike. The fortress's own name and notes
    are left out, since they can change again.
    """
    heirs = heirs_of(before, after)
    old, new = _sides(before, after, heirs)
    kept = {heir.glyph: new.labels[heir.glyph] for heir in heirs.values()}
    sentences = [
        *_cast_changes(old, new, heirs),
        *describe_number_changes("The world", old.numbers(), new.numbers()),
        *describe_level_changes(old.levels(), new.levels(), kept),
        *_scatter_changes(old, new),
        *_goal_changes(old, new),
        *_setting_changes(before, after),
        *_look_changes(before, after),
    ]
    if (more := len(sentences) - MOST_SENTENCES) > 1:
        return [*islice(sentences, MOST_SENTENCES), f"And {more:,} more changes."]
    return sentences


def changed_cells(before: Fortress, after: Fortress, level: int = 1) -> list[CellChange]:
    """Those of a level's new map that hold something else than they did, wherever it stood."""
    heirs = heirs_of(before, after)
    had, has = (side.levels() for side in _sides(before, after, heirs))
    origin = origins_of(had, has).get(level - 1)
    was = Level(()) if origin is None else before.level(origin + 1)
    now = after.level(level)
    old = _contents(was, {glyph: heir.glyph for glyph, heir in heirs.items()})
    new = _contents(now, {entity.glyph: entity.glyph for entity in after.entities})
    return [
        CellChange(
            x, y, "changed" if old[x, y] and new[x, y] else "added" if new[x, y] else "removed"
        )
        for y in range(now.height)
        for x in range(now.width)
        if old[x, y] != new[x, y]
    ]


def level_origins(before: Fortress, after: Fortress) -> dict[int, int]:
    """For each new level that was an old one, that one's place. Both count from 0."""
    return origins_of(*(side.levels() for side in _sides(before, after, heirs_of(before, after))))


def first_changed_level(before: Fortress, after: Fortress) -> int:
    """The first whose walls or instances are new or have changed, or else level 1."""
    if after.level_count == 1:
        return 1
    had, has = (side.levels() for side in _sides(before, after, heirs_of(before, after)))
    origins = origins_of(had, has)
    for place, level in enumerate(has):
        if place not in origins or replace(had[origins[place]], name=level.name) != level:
            return place + 1
    return 1


def heirs_of(before: Fortress, after: Fortress) -> dict[str, Entity]:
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
        glyph: heirs[glyph].glyph if glyph in heirs else f"removed {glyph}" for glyph in old_labels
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
    had, has = old.fortress.colours(), new.fortress.colours()
    for entity in old.fortress.entities:
        if heir := heirs.get(entity.glyph):
            label = new.labels[heir.glyph]
            # Naming the colour that it had by its place in the cast changes nothing.
            recoloured = entity.colour != heir.colour and had[entity.glyph] != has[heir.glyph]
            yield from _trait_changes(label, entity, heir, recoloured=recoloured)
            yield from describe_rule_changes(label, old.machine(entity), new.machine(heir))


def _trait_changes(label: str, old: Entity, new: Entity, *, recoloured: bool) -> Iterator[str]:
    if old.label != new.label:
        yield f"Renamed {old.label} to {new.label}."
    if recoloured or (old.glyph, _drawing(old)) != (new.glyph, _drawing(new)):
        yield f"{label} has a new look."
    if old.sprite and new.sprite:
        yield from _motion_changes(label, old.sprite, new.sprite)
    for trait in ("solid", "alert"):
        if getattr(old, trait) != getattr(new, trait):
            yield f"{label} is {'now' if getattr(new, trait) else 'no longer'} {trait}."


def _drawing(entity: Entity) -> Sprite | None:
    return entity.sprite and Sprite(entity.sprite.colours, entity.sprite.rows)


def _motion_changes(label: str, old: Sprite, new: Sprite) -> Iterator[str]:
    if old.second_rows != new.second_rows:
        which = "a new" if old.second_rows else "a"
        gained = f"has {which} second frame"
        yield f"{label} {gained if new.second_rows else 'no longer has a second frame'}."
    if old.with_facing != new.with_facing:
        stays = new.with_facing == "stays"
        does = f"no longer {old.with_facing}" if stays else f"now {new.with_facing}"
        yield f"The sprite of {label} {does} with its facing."


def _look_changes(before: Fortress, after: Fortress) -> Iterator[str]:
    had, has = (
        USUAL_COLOURS | {colour.name: colour.value for colour in one.palette}
        for one in (before, after)
    )
    if changed := [name for name in USUAL_COLOURS if had[name] != has[name]]:
        yield f"The palette changed: {', '.join(changed)}."
    for subject, old, new in (
        ("The walls have", before.wall_sprite, after.wall_sprite),
        ("The floor has", before.floor_sprite, after.floor_sprite),
    ):
        if old != new:
            yield f"{subject} {'a new sprite' if new else 'no sprite any more'}."


def _scatter_changes(old: _Side, new: _Side) -> Iterator[str]:
    had, has = old.scatter(), new.scatter()
    was, now = ([key for key, _ in lines] for lines in (had, has))
    words = dict(had) | dict(has)
    gained, lost = Counter(now) - Counter(was), Counter(was) - Counter(now)
    yield from (f"The scatter gained “{words[key]}”." for key in gained)
    yield from (f"The scatter lost “{words[key]}”." for key in lost)
    changed = gained + lost
    if [key for key in was if key not in changed] != [key for key in now if key not in changed]:
        yield "The creatures are scattered in another order."


def _goal_changes(old: _Side, new: _Side) -> Iterator[str]:
    for outcome in ("win", "lose"):
        if old.goal(outcome) != new.goal(outcome):
            goal = describe_goal(getattr(new.fortress, outcome), new.labels)
            if goal:
                yield f"You now {outcome} when {goal}."
            elif new.fortress.has(Effect(f"{outcome}s")):
                yield f"There is no {outcome} goal any more."
            else:
                yield f"You can no longer {outcome}."


def _setting_changes(before: Fortress, after: Fortress) -> Iterator[str]:
    if before.seed == RANDOM_SEED != after.seed:
        yield "Each run has the same seed."
    elif before.seed != after.seed:
        yield "Each run has a new seed." if after.seed == RANDOM_SEED else "It has another seed."
    if before.rules != after.rules:
        yield f"It runs under {after.rules} rules."
    if before.inactive_limit != after.inactive_limit:
        yield f"It ends after more than {counted(after.inactive_limit, 'quiet tick')}."
    if before.wrap != after.wrap:
        yield f"The map {'now wraps' if after.wrap else 'no longer wraps'} round."
    if before.turns != after.turns:
        yield f"Turns are {'now' if after.turns == 'shuffled' else 'no longer'} shuffled."
    # Even a rule that never runs gives autopilot that key.
    if before.has_action_key != after.has_action_key:
        yield f"It {'now' if after.has_action_key else 'no longer'} uses the action key."
    yield from _play_screen_changes(before, after)
    yield from (f"It gained the tag “{tag}”." for tag in after.tags if tag not in before.tags)
    yield from (f"It lost the tag “{tag}”." for tag in before.tags if tag not in after.tags)


def _play_screen_changes(before: Fortress, after: Fortress) -> Iterator[str]:
    if before.hints != after.hints:
        yield f"It {'now offers' if after.hints else 'no longer offers'} hints."
    if before.realtime != after.realtime:
        pace = f"plays {counted(after.realtime, 'tick')} a second"
        yield f"It now {pace if after.realtime else 'waits for each key'}."
    if before.view != after.view:
        cells = after.view and f"{after.view.width} by {after.view.height} cells at a time"
        yield f"It now shows {cells or 'the whole map'}."


def _contents(level: Level, glyphs: dict[str, str]) -> dict[Cell, Counter[str | None]]:
    contents: dict[Cell, Counter[str | None]] = defaultdict(Counter)
    for cell in inner_walls(level):
        contents[cell][WALL] += 1
    for placed in level.instances:
        contents[placed.x, placed.y][glyphs.get(placed.glyph)] += 1
    return contents

"""A fortress, as an immutable value.

It can hold a faulty draft, so that every fault can be reported at once: `find_errors` says whether
it is valid. Field for field, it is also the JSON form.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, SupportsIndex, get_args

from fortress.model.characters import FLOOR, WALL, printable, quote, tidy
from fortress.model.entity import Entity
from fortress.model.immutable import OMITTED_IF_EMPTY, Immutable, optional
from fortress.model.lines import (
    BLOCKS,
    LEVEL_LINES,
    LOOK_LINES,
    SETTINGS,
    VERSION_2_LINES,
    Comment,
    LineComment,
    on_lines,
)
from fortress.model.looks import GROUND_SPRITES, Colour, Sprite, sprite_lines
from fortress.model.phrases import Expression, GoalTerm, Value
from fortress.model.rules import Number, Phrases
from fortress.model.tags import read_tags
from fortress.model.vocabulary import AUTOMATIC_COLOURS, LIMITS, Effect

FORMAT_VERSION = 2
RANDOM_SEED = "__RANDOM__"
_NUMBERS_IN_REPR = 4

Rules = Literal["online", "classic"]
Turns = Literal["ordered", "shuffled"]
Facing = Literal["up", "down", "left", "right"]
FACINGS: tuple[Facing, ...] = get_args(Facing)


@dataclass(frozen=True, slots=True)
class Placement(Immutable):
    """An instance on the starting map. `x` is its column and `y` its row, from 0 at the border."""

    glyph: str
    x: int
    y: int
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)
    facing: str = optional("right")


@dataclass(frozen=True, slots=True)
class Scatter(Immutable):
    """So many instances in random cells at the start of a run, or one in each empty cell."""

    glyph: str
    count: Value | Literal["rest"]
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)


@dataclass(frozen=True, slots=True)
class View(Immutable):
    """The size of the screenful that the play screen shows, in cells."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


@dataclass(frozen=True, slots=True)
class Level(Immutable):
    """A map, and the instances that a run of it starts with."""

    map: tuple[str, ...]
    instances: tuple[Placement, ...] = ()
    name: str = ""
    notes: str = ""
    comments: tuple[LineComment, ...] = field(default=(), metadata=OMITTED_IF_EMPTY)

    def __post_init__(self) -> None:
        self._settle_tuples("map", "instances")
        self._settle("name", tidy(self.name, LIMITS.name))
        self._settle("notes", tidy(self.notes, LIMITS.notes))
        self._settle("comments", on_lines(self.comments, self.lines()) if self.comments else ())

    def lines(self) -> list[str]:
        """The names of its lines in a file, other than those of its instances."""
        return ["map", *LEVEL_LINES, *(f"map/{y}" for y in range(self.height)), "map/end"]

    def comment_on(self, line: str) -> Comment | None:
        return next((comment for comment in self.comments if comment.line == line), None)

    @property
    def width(self) -> int:
        return len(self.map[0]) if self.map else 0

    @property
    def height(self) -> int:
        return len(self.map)

    @property
    def population_cap(self) -> int:
        return 2 * (self.width - 2) * (self.height - 2)


@dataclass(frozen=True, slots=True, kw_only=True)
class Fortress(Immutable):
    """A world. It is immutable: vary one with `dataclasses.replace`. It is checked when it runs.

    Attributes:
        version: The lowest of the format that can hold it. It is worked out for you.
        name: Its title.
        notes: What its maker says of it.
        seed: Any text. By default, each run picks a fresh one.
        rules: "online" or "classic".
        inactive_limit: A run ends once more than so many ticks have passed with no event.
        font: The one in which its glyphs are drawn.
        parent: The published fortress that it is a remix of: its id, and "@3" for revision 3.
        win: The parts of the goal that wins a run, which must all hold.
        lose: The parts of the goal that loses one.
        entities: The cast.
        map: Rows of "#" for wall and "." for floor, walled all round. Without a map it is an
            entity file, which can be checked but not run.
        instances: Those that a run starts with, in the order of their turns.
        comments: Those on its lines, other than those that have their own.
        wrap: Whether the map's opposite sides are joined.
        turns: "ordered" for oldest first, or "shuffled" afresh at each tick.
        realtime: The ticks a second at which it is played without waiting for keys, or 0.
        view: The screenful that the play screen shows, or None for the whole map.
        hints: Whether the play screen offers the solver's hints.
        tags: Words by which people find it, such as "puzzle". They change no run.
        numbers: The world's.
        scatter: The instances that each run adds at its start.
        level_name: That of the first level, whose `map` and `instances` are above.
        level_notes: What its maker says of the first level.
        more_levels: The second level, and those after it. `level(n)` gives any.
        palette: The colours that it draws otherwise than usual.
        wall_sprite: The picture of each wall.
        floor_sprite: The picture of each cell of floor.
    """

    version: int = 1
    name: str = ""
    notes: str = ""
    seed: str = RANDOM_SEED
    rules: str = "online"
    inactive_limit: int = 100
    font: str = "jetbrains-mono"
    parent: str = ""
    win: tuple[GoalTerm, ...] = ()
    lose: tuple[GoalTerm, ...] = ()
    entities: tuple[Entity, ...] = ()
    map: tuple[str, ...] = ()
    instances: tuple[Placement, ...] = ()
    comments: tuple[LineComment, ...] = field(default=(), metadata=OMITTED_IF_EMPTY)
    wrap: bool = optional(False)
    turns: str = optional("ordered")
    realtime: int = optional(0)
    view: View | None = optional(None)
    hints: bool = optional(True)
    tags: tuple[str, ...] = optional(())
    numbers: tuple[Number, ...] = optional(())
    scatter: tuple[Scatter, ...] = optional(())
    level_name: str = optional("")
    level_notes: str = optional("")
    more_levels: tuple[Level, ...] = optional(())
    palette: tuple[Colour, ...] = optional(())
    wall_sprite: Sprite | None = optional(None)
    floor_sprite: Sprite | None = optional(None)

    def __post_init__(self) -> None:
        self._settle_tuples("win", "lose", "entities", "map", "instances")
        self._settle_tuples("numbers", "scatter", "more_levels", "palette")
        self._settle("level_name", tidy(self.level_name, LIMITS.name))
        self._settle("level_notes", tidy(self.level_notes, LIMITS.notes))
        self._settle("name", tidy(self.name, LIMITS.name))
        self._settle("notes", tidy(self.notes, LIMITS.notes))
        self._settle("tags", read_tags(self.tags) if self.tags else ())
        self._settle("seed", tidy(self.seed, LIMITS.seed) or RANDOM_SEED)
        self._settle("parent", tidy(self.parent, LIMITS.parent))
        self._settle("comments", on_lines(self.comments, self.lines()) if self.comments else ())
        if 1 <= self.version <= FORMAT_VERSION:
            self._settle("version", 2 if self._has_new_look() or self._has_new_rules() else 1)

    def __repr__(self) -> str:
        """`dumps` gives it in full."""
        facts = [f"{self.width}×{self.height}" if self.map else "no map"]
        if self.more_levels:
            facts.append(f"{self.level_count} levels")
        facts.append(f"entities {printable(' '.join(self.labels())) or 'none'}")
        facts += (f"{one.name}={one.start}" for one in self.numbers[:_NUMBERS_IN_REPR])
        facts += ["…"] * (len(self.numbers) > _NUMBERS_IN_REPR)
        return f"<Fortress {quote(self.name or 'Untitled')}: {', '.join(facts)}>"

    @property
    def rules_version(self) -> int:
        """The `version` that it would have without its look. Whatever bears on a run goes by it."""
        if self.version == 2 and self._has_new_look() and not self._has_new_rules():
            return 1
        return self.version

    def _has_new_look(self) -> bool:
        return (
            any((self.palette, self.wall_sprite, self.floor_sprite, self.tags))
            or not self.hints
            or any(comment.line in LOOK_LINES for comment in self.comments)
            or any(entity.sprite and entity.sprite.version > 1 for entity in self.entities)
        )

    def _has_new_rules(self) -> bool:
        settings = self.wrap, self.turns != "ordered", self.realtime, self.view
        blocks = self.numbers, self.scatter, self.more_levels, self.level_name, self.level_notes
        return (
            any((*settings, *blocks))
            or any(comment.line in VERSION_2_LINES for comment in self.comments)
            or any(entity.version > 1 for entity in self.entities)
            or any(term.version > 1 for term in (*self.win, *self.lose))
            or any(placed.facing != "right" for placed in self.instances)
            # These alone are a slip in version 1, and no reason to leave it.
            or (self.version == 2 and any(phrase.odd_literal for _, phrase in self.walk()))
        )

    def lines(self) -> list[str]:
        """The names of its lines in a file, other than those that have their own comments."""
        blocks = [block for block in BLOCKS if self.map or block not in ("map", "instances")]
        ends = [f"{block}/end" for block in blocks]
        level = [*LEVEL_LINES, *(f"map/{y}" for y in range(self.height))] if self.map else []
        ground = [line for name in self.ground_sprites() for line in sprite_lines(name)]
        return [*blocks, *SETTINGS, *level, *ground, *ends, "end"]

    def ground_sprites(self) -> dict[str, Sprite]:
        """Those that it has, by the name of their field."""
        return {name: one for name in GROUND_SPRITES.values() if (one := getattr(self, name))}

    def comment_on(self, line: str) -> Comment | None:
        return next((comment for comment in self.comments if comment.line == line), None)

    @property
    def width(self) -> int:
        return len(self.map[0]) if self.map else 0

    @property
    def height(self) -> int:
        return len(self.map)

    @property
    def population_cap(self) -> int:
        return 2 * (self.width - 2) * (self.height - 2)

    @property
    def level_count(self) -> int:
        return 1 + len(self.more_levels)

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.level(1), *self.more_levels

    @property
    def has_inner_walls(self) -> bool:
        return any(WALL in row[1:-1] for level in self.levels for row in level.map[1:-1])

    def level(self, number: int) -> Level:
        """The level with this number, from 1. Raises ValueError if there is none."""
        if not isinstance(number, SupportsIndex):
            names = [level.name for level in self.levels]
            hint = f"level {names.index(number) + 1}" if number and number in names else "not one"
            raise ValueError(f"a level is chosen by its number, from 1: {number!r} is {hint}")
        if number == 1:
            return Level(self.map, self.instances, self.level_name, self.level_notes, self.comments)
        if not 2 <= number <= self.level_count:
            have = "only level 1" if self.level_count == 1 else f"levels 1 to {self.level_count}"
            raise ValueError(f"there is no level {number}: this fortress has {have}")
        return self.more_levels[number - 2]

    def with_levels(self, levels: Iterable[Level]) -> "Fortress":
        """With these in place of all its levels."""
        first, *more = levels
        own = set(self.level(1).lines())
        return replace(
            self,
            map=first.map,
            instances=first.instances,
            level_name=first.name,
            level_notes=first.notes,
            more_levels=tuple(more),
            comments=(*(one for one in self.comments if one.line not in own), *first.comments),
        )

    def walk(self) -> Phrases:
        """Each phrase of its entities, goals and scatter, with its path."""
        for number, entity in enumerate(self.entities):
            for path, phrase in entity.walk():
                yield ("entities", number, *path), phrase
        for outcome, goal in (("win", self.win), ("lose", self.lose)):
            for number, term in enumerate(goal):
                yield (outcome, number), term
        for number, line in enumerate(self.scatter):
            if isinstance(line.count, Expression):
                yield ("scatter", number, "count"), line.count

    def has(self, effect: Effect) -> bool:
        """Whether any of its rules may do this."""
        return any(phrase.has(effect) for _, phrase in self.walk())

    @property
    def has_action_key(self) -> bool:
        """Whether it anywhere asks for `key action`."""
        return any(phrase.place_name == "action" for _, phrase in self.walk())

    @property
    def playable(self) -> bool:
        return any(entity.playable for entity in self.entities)

    def entity(self, glyph: str) -> Entity:
        """The entity with this glyph. Raises ValueError if there is none."""
        for entity in self.entities:
            if entity.glyph == glyph:
                return entity
        raise ValueError(f"no entity has the glyph {quote(glyph)}")

    def number(self, name: str) -> Number:
        """The world number with this name, in any case. Raises ValueError if there is none."""
        for number in self.numbers:
            if number.name.casefold() == tidy(name, LIMITS.number_name).casefold():
                return number
        names = ", ".join(number.name for number in self.numbers)
        fix = f"use one of {names}" if names else "this fortress has none"
        raise ValueError(f"there is no world number {quote(name)}: {fix}")

    def labels(self) -> dict[str, str]:
        """What to call each glyph's entity."""
        return {entity.glyph: entity.label for entity in self.entities}

    def colours(self) -> dict[str, str]:
        """Each glyph's colour, by its name in the palette."""
        return {
            entity.glyph: entity.colour or AUTOMATIC_COLOURS[number % len(AUTOMATIC_COLOURS)]
            for number, entity in enumerate(self.entities)
        }


def blank_map(width: int = 16, height: int = 8) -> tuple[str, ...]:
    """Make the map of an empty room.

    Args:
        width: The number of columns, with the border. A fortress has from 3 to 64.
        height: The number of rows, likewise.

    Returns:
        The rows, for `Fortress(map=...)`.
    """
    inside = WALL + FLOOR * (width - 2) + WALL
    return (WALL * width, *[inside] * (height - 2), WALL * width)

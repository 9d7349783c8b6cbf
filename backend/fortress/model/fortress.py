"""A fortress and its parts, as immutable values.

These can hold a faulty draft, so that every fault can be reported at once: `find_errors`
says whether one is valid. Field for field, they are also the JSON form.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from fortress.model.characters import FLOOR, WALL, quote, tidy
from fortress.model.lines import BLOCKS, SETTINGS, Comment, LineComment, on_lines
from fortress.model.phrases import Action, Condition, GlyphMap, GoalTerm, Phrase
from fortress.model.value import OMITTED_IF_EMPTY, Value
from fortress.model.vocabulary import ACTIONS, AUTOMATIC_COLOURS, LIMITS, PRIORITY, Effect, Reads

FORMAT_VERSION = 1
RANDOM_SEED = "__RANDOM__"

Rules = Literal["online", "classic"]
# The way into the JSON form, such as ("entities", 0, "nodes", 2).
Path = tuple[str | int, ...]

# A search asks for the same few phrases all the time.
_action = lru_cache(4096, typed=True)(Action)
_condition = lru_cache(4096, typed=True)(Condition)


@dataclass(frozen=True, slots=True)
class Point(Value):
    """Where a node stands in the drawing of its machine, in pixels."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Node(Value):
    """What an instance does at each turn, such as `Node("chase", "f")`.

    `target` is a glyph, if the action takes one. `position` is for the drawing of the machine.
    """

    action: str
    target: str | None = None
    position: Point | None = None
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __str__(self) -> str:
        return ", ".join(map(str, self.actions))

    @property
    def actions(self) -> tuple[Action, ...]:
        return (_action(self.action, self.target),)

    @classmethod
    def of(cls, actions: Iterable[Action]) -> "Node":
        return cls("idle").with_actions(actions)

    def with_actions(self, actions: Iterable[Action]) -> "Node":
        (first,) = actions
        return replace(self, action=first.name, **first.fields)

    @property
    def glyphs(self) -> list[str]:
        return [glyph for action in self.actions for glyph in action.glyphs]

    def map_glyphs(self, change: GlyphMap) -> "Node":
        return self.with_actions(action.map_glyphs(change) for action in self.actions)

    def has(self, effect: Effect) -> bool:
        return any(effect in action.word.effects for action in self.actions)

    def targets(self, effect: Effect) -> list[str]:
        """The glyphs that it names in actions with this effect."""
        return [glyph for action in self.actions if action.has(effect) for glyph in action.glyphs]

    @property
    def listens(self) -> bool:
        return self.has(Effect.LISTENS)

    @property
    def moves(self) -> bool:
        return self.has(Effect.MOVES)

    @property
    def final(self) -> bool:
        """Whether its instance is gone afterwards, and so follows no edge."""
        return self.has(Effect.FINAL)

    @property
    def inert(self) -> bool:
        """Whether it does nothing at all. Only such a node may repeat in a machine."""
        return all(one.name in ACTIONS and one.word.inert for one in self.actions)


@dataclass(frozen=True, slots=True)
class Edge(Value):
    """A condition that leads from one node to another, such as `Edge(0, 1, "within", "f", 3)`.

    Nodes count from 0. `target` is a glyph and `n` a number, if the condition takes them.
    """

    source: int
    destination: int
    condition: str
    target: str | None = None
    n: int | None = None
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __str__(self) -> str:
        return " and ".join(map(str, self.parts))

    @property
    def parts(self) -> tuple[Condition, ...]:
        return (_condition(self.condition, self.target, self.n),)

    def with_parts(self, parts: Iterable[Condition]) -> "Edge":
        (first,) = parts
        return replace(self, condition=first.name, **first.fields)

    @property
    def glyphs(self) -> list[str]:
        return [glyph for part in self.parts for glyph in part.glyphs]

    def map_glyphs(self, change: GlyphMap) -> "Edge":
        return self.with_parts(part.map_glyphs(change) for part in self.parts)

    def reads(self, what: Reads) -> bool:
        return any(part.reads(what) for part in self.parts)

    @property
    def key(self) -> tuple[int, int, str]:
        """Two edges with the same key are the same rule, whatever their comments."""
        return self.source, self.destination, str(self)

    @property
    def priority(self) -> int:
        """A node tries its edges from the least, and in written order among equals."""
        return PRIORITY[self.condition]

    @property
    def certain(self) -> bool:
        """Whether it always holds."""
        return all(part.certain for part in self.parts)

    @property
    def fallback(self) -> bool:
        """Whether it asks nothing, and so is followed when no other edge is."""
        return all(part.word.fallback for part in self.parts)

    @property
    def contacts(self) -> list[str]:
        """The glyphs that it asks to touch, or to be next to."""
        return [glyph for part in self.parts if part.is_contact for glyph in part.glyphs]


@dataclass(frozen=True, slots=True)
class Sprite(Value):
    """Eight rows of eight pixels, each "." for clear or the number of a colour, from 1."""

    colours: tuple[str, ...]
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        self._settle_tuples("colours", "rows")


@dataclass(frozen=True, slots=True)
class Entity(Value):
    """A kind of creature.

    Attributes:
        glyph: The one character that stands for it.
        nodes: What it can do. Its instances start at the first.
        edges: When it changes from one node to another.
        name: What sentences call it.
        solid: Whether its instances keep all others out of their cell.
        alert: Whether it tries its edges only once everyone has acted.
        colour: A name from the palette. By default, one is picked by its place in the cast.
        sprite: Its picture.
        origin: Where it was borrowed from: a fortress's id, "/", and its number in that cast.
        comments: Those on its lines, other than its nodes and edges.
    """

    glyph: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()
    name: str = ""
    solid: bool = False
    alert: bool = False
    colour: str | None = None
    sprite: Sprite | None = None
    origin: str = ""
    comments: tuple[LineComment, ...] = field(default=(), metadata=OMITTED_IF_EMPTY)

    def __post_init__(self) -> None:
        self._settle_tuples("nodes", "edges")
        self._settle("name", tidy(self.name, LIMITS.name))
        self._settle("origin", tidy(self.origin, LIMITS.parent))
        self._settle("comments", on_lines(self.comments, self.lines()) if self.comments else ())

    def lines(self) -> list[str]:
        """The names of its lines in a file, other than its nodes and edges."""
        lines = ["heading", "nodes", "edges", "end", "origin"]
        if self.colour:
            lines.append("colour")
        if self.sprite:
            lines += ["sprite", *(f"sprite/{y}" for y in range(LIMITS.sprite_side))]
        if any(node.position for node in self.nodes):
            lines.append("layout")
        return lines

    def comment_on(self, line: str) -> Comment | None:
        return next((comment for comment in self.comments if comment.line == line), None)

    @property
    def label(self) -> str:
        return self.name or self.glyph

    @property
    def playable(self) -> bool:
        return any(node.listens for node in self.nodes)

    @property
    def moves(self) -> bool:
        return any(node.moves for node in self.nodes)

    def walk(self) -> Iterator[tuple[Path, Phrase]]:
        """Each action and condition of its machine, with its path from the entity."""
        for number, node in enumerate(self.nodes):
            for action in node.actions:
                yield ("nodes", number), action
        for number, edge in enumerate(self.edges):
            for part in edge.parts:
                yield ("edges", number), part

    @property
    def mentions(self) -> list[str]:
        """The glyphs that its machine names, each once."""
        return list(dict.fromkeys(glyph for _, phrase in self.walk() for glyph in phrase.glyphs))

    def targets(self, effect: Effect) -> set[str]:
        """The glyphs that it names in actions with this effect."""
        return {glyph for node in self.nodes for glyph in node.targets(effect)}

    def automatic_actions(self) -> list[Action]:
        """All that it does, with a random direction in place of the player's key."""
        return [action.automatic for node in self.nodes for action in node.actions]

    def exits(self) -> list[list[int]]:
        """For each node, the numbers of its edges in the order in which they are tried."""
        exits: list[list[int]] = [[] for _ in self.nodes]
        priorities = [edge.priority for edge in self.edges]
        for number in sorted(range(len(self.edges)), key=priorities.__getitem__):
            exits[self.edges[number].source].append(number)
        return exits


@dataclass(frozen=True, slots=True)
class Placement(Value):
    """An instance on the starting map. `x` is its column and `y` its row, from 0 at the border."""

    glyph: str
    x: int
    y: int
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)


@dataclass(frozen=True, slots=True, kw_only=True)
class Fortress(Value):
    """A world. It is immutable: vary one with `dataclasses.replace`. It is checked when it runs.

    Attributes:
        version: That of the format.
        name: Its title.
        notes: What its maker says of it.
        seed: Any text. By default, each run picks a fresh one.
        rules: "online" or "classic".
        inactive_limit: A run ends once more than so many ticks have passed with no event.
        font: The one in which its glyphs are drawn.
        parent: The id of the published fortress that it is a remix of.
        win: The parts of the goal that wins a run, which must all hold.
        lose: The parts of the goal that loses one.
        entities: The cast.
        map: Rows of "#" for wall and "." for floor, walled all round. Without a map it is an
            entity file, which can be checked but not run.
        instances: Those that a run starts with, in the order of their turns.
        comments: Those on its lines, other than its entities' and instances'.
    """

    version: int = FORMAT_VERSION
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

    def __post_init__(self) -> None:
        self._settle_tuples("win", "lose", "entities", "map", "instances")
        self._settle("name", tidy(self.name, LIMITS.name))
        self._settle("notes", tidy(self.notes, LIMITS.notes))
        self._settle("seed", tidy(self.seed, LIMITS.seed) or RANDOM_SEED)
        self._settle("parent", tidy(self.parent, LIMITS.parent))
        self._settle("comments", on_lines(self.comments, self.lines()) if self.comments else ())

    def lines(self) -> list[str]:
        """The names of its lines in a file, other than those of its entities and instances."""
        blocks = [block for block in BLOCKS if self.map or block not in ("map", "instances")]
        ends = [f"{block}/end" for block in blocks]
        return [*blocks, *SETTINGS, *(f"map/{y}" for y in range(self.height)), *ends, "end"]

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
    def playable(self) -> bool:
        return any(entity.playable for entity in self.entities)

    def entity(self, glyph: str) -> Entity:
        """The entity with this glyph. Raises ValueError if there is none."""
        for entity in self.entities:
            if entity.glyph == glyph:
                return entity
        raise ValueError(f"no entity has the glyph {quote(glyph)}")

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

"""A fortress and its parts, as immutable values.

These can hold a faulty draft, so that every fault can be reported at once: `errors.find_errors`
says whether one is valid. Field for field, they are also the JSON form.
"""

from dataclasses import dataclass, field
from typing import Literal

from fortress.model.characters import FLOOR, WALL, quote, tidy
from fortress.model.lines import BLOCKS, SETTINGS, Comment, LineComment, on_lines
from fortress.model.value import OMITTED_IF_EMPTY, Value
from fortress.model.vocabulary import ACTIONS, AUTOMATIC_COLOURS, CONDITIONS, LIMITS, PRIORITY

FORMAT_VERSION = 1
RANDOM_SEED = "__RANDOM__"

Rules = Literal["online", "classic"]


@dataclass(frozen=True, slots=True)
class Point(Value):
    """Where a node stands in the drawing of its machine, in pixels."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Node(Value):
    """An action, with its target's glyph if it takes one."""

    action: str
    target: str | None = None
    position: Point | None = None
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __str__(self) -> str:
        return _spell(self.action, self.target)


@dataclass(frozen=True, slots=True)
class Edge(Value):
    """A condition that leads from one node to another, each counted from 0."""

    source: int
    destination: int
    condition: str
    target: str | None = None
    n: int | None = None
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __str__(self) -> str:
        return _spell(self.condition, self.target, self.n)

    @property
    def key(self) -> tuple[int, int, str]:
        """Two edges with the same key are the same rule, whatever their comments."""
        return self.source, self.destination, str(self)

    @property
    def certain(self) -> bool:
        """Whether its condition always holds."""
        condition = CONDITIONS[self.condition]
        return not condition.targeted and self.n == condition.certain_at


@dataclass(frozen=True, slots=True)
class Sprite(Value):
    """Eight rows of eight pixels, each "." for clear or the number of a colour, from 1."""

    colours: tuple[str, ...]
    rows: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Entity(Value):
    """A kind of creature. Its first node is where its instances start."""

    glyph: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()
    name: str = ""
    solid: bool = False
    alert: bool = False
    colour: str | None = None
    sprite: Sprite | None = None
    origin: str = ""  # whence it was borrowed: a fortress's id, "/", and its number in that cast
    comments: tuple[LineComment, ...] = field(default=(), metadata=OMITTED_IF_EMPTY)

    def __post_init__(self) -> None:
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
        return any(ACTIONS[node.action].plays for node in self.nodes)

    @property
    def moves(self) -> bool:
        return any(ACTIONS[node.action].moves for node in self.nodes)

    def targets(self) -> list[str]:
        """The glyphs that its machine names, each once."""
        named = [*(node.target for node in self.nodes), *(edge.target for edge in self.edges)]
        return [glyph for glyph in dict.fromkeys(named) if glyph is not None]

    def exits(self) -> list[list[int]]:
        """For each node, the numbers of its edges in the order in which they are tried."""
        exits: list[list[int]] = [[] for _ in self.nodes]
        priorities = [PRIORITY[edge.condition] for edge in self.edges]
        for number in sorted(range(len(self.edges)), key=priorities.__getitem__):
            exits[self.edges[number].source].append(number)
        return exits


@dataclass(frozen=True, slots=True)
class Placement(Value):
    """An instance on the starting map."""

    glyph: str
    x: int
    y: int
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)


@dataclass(frozen=True, slots=True)
class GoalTerm(Value):
    """`no target`, `any target`, `ticks n`, or `all target on on`."""

    kind: str
    target: str | None = None
    on: str | None = None
    n: int | None = None

    def __str__(self) -> str:
        return _spell(self.kind, self.target, self.on and f"on {self.on}", self.n)


@dataclass(frozen=True, slots=True, kw_only=True)
class Fortress(Value):
    """A world: entities, a map of "#" and "." rows, and the first instances, oldest first.

    Without a map it is an entity file, which can be checked but not run.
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
        """Raises ValueError if none has the glyph."""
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
    inside = WALL + FLOOR * (width - 2) + WALL
    return (WALL * width, *[inside] * (height - 2), WALL * width)


def _spell(*words: str | int | None) -> str:
    return " ".join([str(word) for word in words if word is not None])

"""A kind of creature."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from fortress.model.characters import tidy
from fortress.model.immutable import OMITTED_IF_EMPTY, Immutable, optional
from fortress.model.lines import Comment, LineComment, on_lines
from fortress.model.looks import Sprite, sprite_lines
from fortress.model.phrases import Action, Phrase
from fortress.model.rules import Edge, Line, Node, Number, Path, PhraseMap, Phrases, Rule
from fortress.model.vocabulary import LIMITS, Effect


@dataclass(frozen=True, slots=True)
class Entity(Immutable):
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
        origin: Where it was borrowed from: a fortress, as in `parent`, "/", and its number there.
        comments: Those on its lines, other than its nodes, edges, rules and numbers.
        whenever: The rules that hold at every node.
        numbers: Those of which each instance has its own.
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
    whenever: tuple[Rule, ...] = optional(())
    numbers: tuple[Number, ...] = optional(())

    def __post_init__(self) -> None:
        self._settle_tuples("nodes", "edges", "whenever", "numbers")
        self._settle("name", tidy(self.name, LIMITS.name))
        self._settle("origin", tidy(self.origin, LIMITS.parent))
        self._settle("comments", on_lines(self.comments, self.lines()) if self.comments else ())

    def lines(self) -> list[str]:
        """The names of its lines in a file, other than those that have a `comment`."""
        lines = ["heading", "nodes", "edges", "whenever", "numbers", "end", "origin"]
        if self.colour:
            lines.append("colour")
        if self.sprite:
            lines += sprite_lines("sprite")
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
        return any(line.listens for _, line in self.machine_lines())

    @property
    def moves(self) -> bool:
        return any(line.moves for _, line in self.machine_lines())

    def machine_lines(self) -> Iterator[tuple[Path, Line]]:
        """Its nodes, edges, rules and numbers, each with its path from the entity."""
        for name in ("nodes", "edges", "whenever", "numbers"):
            for number, line in enumerate(getattr(self, name)):
                yield (name, number), line

    def walk(self) -> Phrases:
        """Each of its actions, conditions and starting values, with its path from the entity."""
        for path, line in self.machine_lines():
            for inner, phrase in line.walk():
                yield (*path, *inner), phrase

    def map_phrases(self, change: PhraseMap[Phrase]) -> "Entity":
        return replace(
            self,
            nodes=tuple(node.map_phrases(change) for node in self.nodes),
            edges=tuple(edge.map_phrases(change) for edge in self.edges),
            whenever=tuple(rule.map_phrases(change) for rule in self.whenever),
            numbers=tuple(number.map_phrases(change) for number in self.numbers),
        )

    @property
    def mentions(self) -> list[str]:
        """The glyphs that its machine names, each once."""
        return list(dict.fromkeys(glyph for _, phrase in self.walk() for glyph in phrase.glyphs))

    def targets(self, effect: Effect) -> set[str]:
        """The targets of its actions with this effect."""
        return {glyph for _, line in self.machine_lines() for glyph in line.targets(effect)}

    def automatic_actions(self) -> list[Action]:
        """All that it does, with a random direction in place of the player's key."""
        return [phrase.automatic for _, phrase in self.walk() if isinstance(phrase, Action)]

    def listening(self) -> list[bool]:
        """For each node, whether an instance there takes the player's key."""
        everywhere = any(rule.listens for rule in self.whenever)
        # No condition with a priority listens, and asking each of thousands would take long.
        others = (edge for edge in self.edges if edge.then or edge.priority is None)
        by_edges = {edge.source for edge in others if edge.listens}
        return [everywhere or n in by_edges or node.listens for n, node in enumerate(self.nodes)]

    def exits(self) -> list[list[int]]:
        """For each node, the numbers of its edges in the order in which they are tried."""
        written: list[list[int]] = [[] for _ in self.nodes]
        for number, edge in enumerate(self.edges):
            written[edge.source].append(number)
        return [self._in_order(numbers) if len(numbers) > 1 else numbers for numbers in written]

    def _in_order(self, numbers: list[int]) -> list[int]:
        """Those with a priority are sorted among the places that they hold. `none` goes last."""
        last = [number for number in numbers if self.edges[number].fallback]
        others = [number for number in numbers if number not in last] if last else numbers
        ranks = {n: rank for n in others if (rank := self.edges[n].priority) is not None}
        ranked = iter(sorted(ranks, key=ranks.__getitem__))
        return [next(ranked) if number in ranks else number for number in others] + last

    @property
    def version(self) -> int:
        """The lowest of the format that can hold its rules."""
        if (
            self.whenever
            or self.numbers
            or self.comment_on("whenever")
            or self.comment_on("numbers")
        ):
            return 2
        if any(edge.more or edge.then or edge.parts[0].version > 1 for edge in self.edges):
            return 2
        actions = [node.actions for node in self.nodes if not node.inert or node.more or node.place]
        if len(set(actions)) < len(actions):  # version 1 lets only `idle` repeat
            return 2
        return 2 if any(len(one) > 1 or one[0].version > 1 for one in actions) else 1

"""The parts of a machine, and numbers.

A node is its first action and those that follow, and an edge its first part and the others, so that
the JSON form of version 1 stays as it is. Read `actions` and `parts`, and never that split.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import Self, TypeVar

from fortress.model.characters import tidy
from fortress.model.immutable import OMITTED_IF_EMPTY, Immutable, optional
from fortress.model.lines import Comment
from fortress.model.phrases import Action, Condition, Expression, Phrase, Renaming, Value
from fortress.model.vocabulary import ACTIONS, CONDITIONS, LIMITS, PRIORITY, Effect, Reads

# The way into the JSON form, such as ("entities", 0, "nodes", 2).
Path = tuple[str | int, ...]
Phrases = Iterator[tuple[Path, Phrase]]
SomePhrase = TypeVar("SomePhrase", bound=Phrase)
PhraseMap = Callable[[SomePhrase], SomePhrase]
Reaction = TypeVar("Reaction", "Edge", "Rule")


class Line(Immutable):
    """Something that is written on one line, and is made of phrases."""

    __slots__ = ()

    def walk(self) -> Phrases:
        """Each action, condition or expression that it has, with its path from here."""
        raise NotImplementedError

    def map_phrases(self, change: PhraseMap[Phrase]) -> Self:
        raise NotImplementedError

    @property
    def phrases(self) -> Sequence[Phrase]:
        """Those of `walk`, without their paths."""
        return [phrase for _, phrase in self.walk()]

    @property
    def glyphs(self) -> list[str]:
        return [glyph for phrase in self.phrases for glyph in phrase.glyphs]

    def map_glyphs(self, change: Renaming) -> Self:
        return self.map_phrases(lambda phrase: phrase.map_glyphs(change))

    def reads(self, what: Reads) -> bool:
        return any(phrase.reads(what) for phrase in self.phrases)

    def has(self, effect: Effect) -> bool:
        return any(effect in phrase.effects for phrase in self.phrases)

    def targets(self, effect: Effect) -> list[str]:
        """The targets of its actions with this effect."""
        actions = (one for one in self.phrases if isinstance(one, Action) and one.has(effect))
        return [action.target for action in actions if action.target]

    @property
    def listens(self) -> bool:
        return self.has(Effect.LISTENS)

    @property
    def moves(self) -> bool:
        return self.has(Effect.MOVES)

    @property
    def final(self) -> bool:
        """Whether its instance is gone or changing afterwards, and so tries nothing more."""
        return self.has(Effect.FINAL)


@dataclass(frozen=True, slots=True)
class Point(Immutable):
    """Where a node stands in the drawing of its machine, in pixels."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Node(Line):
    """What an instance does at each turn, such as `Node("chase", "f")`.

    It has the fields of its first `Action`, and the others in `more`. `position` is for the drawing
    of the machine.
    """

    action: str
    target: str | None = None
    position: Point | None = None
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)
    place: str | None = optional(None)
    number: str | None = optional(None)
    value: Value | None = optional(None)
    text: str | None = optional(None)
    more: tuple[Action, ...] = optional(())

    def __post_init__(self) -> None:
        self._settle_tuples("more")
        if self.text is not None:
            self._settle("text", self.actions[0].text)

    def __str__(self) -> str:
        return spell_list(self.actions)

    @classmethod
    def of(cls, actions: Iterable[Action]) -> "Node":
        """The node that does these, in order."""
        first, *more = actions
        return cls(first.name, **first.fields, more=tuple(more))

    @property
    def actions(self) -> tuple[Action, ...]:
        first = _action(self.action, self.target, self.place, self.number, self.value, self.text)
        return first, *self.more

    def with_actions(self, actions: Iterable[Action]) -> "Node":
        first, *more = actions
        return replace(self, action=first.name, **first.fields, more=tuple(more))

    def walk(self) -> Phrases:
        yield (), self.actions[0]
        yield from _numbered("more", self.more)

    @property
    def phrases(self) -> Sequence[Phrase]:
        return self.actions

    def map_phrases(self, change: PhraseMap[Phrase]) -> "Node":
        return self.with_actions(_changed(self.actions, change))

    @property
    def inert(self) -> bool:
        """Whether it does nothing at all."""
        return all(one.name in ACTIONS and one.word.inert for one in self.actions)


class Conditional(Line):
    """A line with a condition, and perhaps a list of actions to do if that holds."""

    __slots__ = ()
    parts: tuple[Condition, ...]
    then: tuple[Action, ...]

    def __str__(self) -> str:
        return f"{self.asks} then {spell_list(self.then)}" if self.then else self.asks

    @property
    def phrases(self) -> Sequence[Phrase]:
        return self.parts + self.then

    @property
    def asks(self) -> str:
        """Its condition, as it is written."""
        return " and ".join(map(str, self.parts))

    @property
    def certain(self) -> bool:
        """Whether it always holds."""
        return all(part.certain for part in self.parts)

    @property
    def contacts(self) -> list[str]:
        """The glyphs that it asks to touch, or to be next to."""
        return [glyph for part in self.parts if part.is_contact for glyph in part.glyphs]


@dataclass(frozen=True, slots=True)
class Edge(Conditional):
    """A condition that leads from one node to another, such as `Edge(0, 1, "within", "f", 3)`.

    Nodes count from 0. It has the fields of its first `Condition`, and the others in `more`. The
    actions in `then` are done just after it is followed.
    """

    source: int
    destination: int
    condition: str
    target: str | None = None
    n: int | float | Expression | None = None
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)
    place: str | None = optional(None)
    left: Value | None = optional(None)
    right: Value | None = optional(None)
    negated: bool = optional(False)
    more: tuple[Condition, ...] = optional(())
    then: tuple[Action, ...] = optional(())

    def __post_init__(self) -> None:
        self._settle_tuples("more", "then")
        if isinstance(self.n, float):
            self._settle("n", self.parts[0].n)

    @classmethod
    def of(
        cls, source: int, destination: int, parts: Iterable[Condition], then: Iterable[Action] = ()
    ) -> "Edge":
        """The edge that asks all of these, in order."""
        first, *more = parts
        return cls(
            source, destination, first.name, **first.fields, more=tuple(more), then=tuple(then)
        )

    @property
    def parts(self) -> tuple[Condition, ...]:  # type: ignore[override]
        arguments = self.target, self.n, self.place, self.left, self.right, self.negated
        first = _condition(self.condition, *arguments)
        return (first, *self.more) if self.more else (first,)

    def with_parts(self, parts: Iterable[Condition]) -> "Edge":
        first, *more = parts
        return replace(self, condition=first.name, **first.fields, more=tuple(more))

    def walk(self) -> Phrases:
        yield (), self.parts[0]
        yield from _numbered("more", self.more)
        yield from _numbered("then", self.then)

    def map_phrases(self, change: PhraseMap[Phrase]) -> "Edge":
        edge = self.with_parts(_changed(self.parts, change))
        return replace(edge, then=_changed(self.then, change)) if self.then else edge

    @property
    def key(self) -> Hashable:
        """Two edges with the same key are the same rule, whatever their comments."""
        return _all_but_the_comment(self)

    @property
    def fallback(self) -> bool:
        """Whether its whole condition is `none`."""
        return CONDITIONS[self.condition].fallback and not (self.more or self.negated)

    @property
    def priority(self) -> int | None:
        """From 0 for the highest, if its whole condition is one of version 1's keywords."""
        return None if self.more or self.negated else PRIORITY.get(self.condition)


_all_but_the_comment = attrgetter(*(one.name for one in fields(Edge) if one.name != "comment"))


@dataclass(frozen=True, slots=True)
class Rule(Conditional):
    """A `whenever` rule: at any node, if all of `parts` hold, the actions in `then` are done."""

    parts: tuple[Condition, ...]
    then: tuple[Action, ...]
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __post_init__(self) -> None:
        self._settle_tuples("parts", "then")

    def walk(self) -> Phrases:
        yield from _numbered("parts", self.parts)
        yield from _numbered("then", self.then)

    def map_phrases(self, change: PhraseMap[Phrase]) -> "Rule":
        return replace(self, parts=_changed(self.parts, change), then=_changed(self.then, change))


@dataclass(frozen=True, slots=True)
class Number(Line):
    """A whole number that the world keeps, or that each instance of an entity does.

    Attributes:
        name: A letter, and then letters, digits or "_".
        start: A literal or, for an own number, any value.
        least: With `most`, the range to which it is held. Give both or neither.
        most: The top of that range.
        shown: Whether the play screen shows it.
        slider: Whether a watcher may set it. That needs a world number with a range.
        comment: That of its line.
    """

    name: str
    start: Value = 0
    least: int | None = None
    most: int | None = None
    shown: bool = False
    slider: bool = False
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __post_init__(self) -> None:
        self._settle("name", tidy(self.name, LIMITS.number_name))

    def __str__(self) -> str:
        words = [f"{self.name}: {self.start}"]
        if self.least is not None:
            words.append(f"from {self.least} to {self.most}")
        words += [flag for flag in ("shown", "slider") if getattr(self, flag)]
        return " ".join(words)

    @property
    def bounds(self) -> tuple[int, int]:
        """Its range, or else that of any number."""
        if self.least is None or self.most is None:
            return -LIMITS.number, LIMITS.number
        return self.least, self.most

    def walk(self) -> Phrases:
        if isinstance(self.start, Expression):
            yield ("start",), self.start

    def map_phrases(self, change: PhraseMap[Phrase]) -> "Number":
        if not isinstance(self.start, Expression):
            return self
        return replace(self, start=_changed([self.start], change)[0])


def spell_list(actions: Iterable[Action]) -> str:
    return ", ".join(map(str, actions))


def _numbered(field: str, phrases: Iterable[Phrase]) -> Phrases:
    return (((field, number), phrase) for number, phrase in enumerate(phrases))


def _changed(phrases: Iterable[SomePhrase], change: PhraseMap[Phrase]) -> tuple[SomePhrase, ...]:
    return tuple(map(change, phrases))  # type: ignore[arg-type]


# A search asks for the same few phrases all the time.
@lru_cache(4096, typed=True)
def _action(
    action: str,
    target: str | None,
    place: str | None,
    number: str | None,
    value: Value | None,
    text: str | None,
) -> Action:
    return Action(action, target, place=place, number=number, value=value, text=text)


@lru_cache(4096, typed=True)
def _condition(
    condition: str,
    target: str | None,
    n: float | Expression | None,
    place: str | None,
    left: Value | None,
    right: Value | None,
    negated: bool,
) -> Condition:
    return Condition(condition, target, n, place=place, left=left, right=right, negated=negated)

"""What a rule of or about the player means for a rival, who wins, loses and scores for itself."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from fortress.model.edits.machines import distinct, reactions
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition, Expression, GoalTerm, Phrase
from fortress.model.rules import Conditional, Line, Number, Rule
from fortress.model.vocabulary import LIMITS, Effect

ENDINGS = frozenset((Effect.WINS, Effect.LOSES))
LOSE = Action("lose")
_DIE = Action("die")


@dataclass(frozen=True)
class Counterparts:
    world: Fortress
    teacher: str
    rival: str

    @cached_property
    def names(self) -> dict[str, str]:
        """For each world number that is the teacher's, such as its score, that of the rival's."""
        taken = {one.name.casefold() for one in self._every_number()}
        names = {}
        for number in filter(self._is_teachers, self.world.numbers):
            stem = number.name[: LIMITS.number_name - len("rival99_")]
            choices = (f"rival{n if n > 1 else ''}_{stem}" for n in count(1))
            names[number.name] = next(one for one in choices if one.casefold() not in taken)
            taken.add(names[number.name].casefold())
        return names

    @property
    def numbers(self) -> list[Number]:
        """Those that the world gains."""
        return [
            replace(number, name=self.names[number.name], comment=None)
            for number in self.world.numbers
            if number.name in self.names
        ]

    def is_about_teacher(self, line: Line) -> bool:
        """Not if it only counts the teacher, or makes another."""
        phrases = (one for phrase in line.phrases for one in phrase.walk())
        return any(
            self.teacher in one.own_glyphs and not (one.has(Effect.CREATES) or _is_global(one))
            for one in phrases
        )

    def about_rival(self, phrase: Phrase) -> Phrase:
        """In another's rule. What lost the game removes the rival, and what won it loses it."""
        if phrase.has(Effect.LOSES):
            return Action("take", self.rival, place=f"to {self.rival}")
        return LOSE if phrase.has(Effect.WINS) else self._renamed(phrase)

    def rivals_machine(self, taught: Entity) -> Entity:
        """It dies where its teacher would lose, and beats its teacher where that would win."""

        def own(actions: Iterable[Action], is_feat: bool) -> tuple[Action, ...]:
            wins = LOSE if is_feat else Action("idle")
            return tuple(
                wins if one.has(Effect.WINS) else _DIE if one.has(Effect.LOSES) else one
                for one in actions
            )

        earned = {edge.destination for edge in taught.edges if self._is_feat(edge)}
        machine = replace(
            taught,
            glyph=self.rival,
            nodes=tuple(
                node.with_actions(own(node.actions, number in earned))
                for number, node in enumerate(taught.nodes)
            ),
            edges=distinct(replace(e, then=own(e.then, self._is_feat(e))) for e in taught.edges),
            whenever=(
                *(replace(one, then=own(one.then, self._is_feat(one))) for one in taught.whenever),
                *self._as_rule(self.world.win, LOSE),
                *self._as_rule(self.world.lose, _DIE),
            ),
        )
        return machine.map_phrases(self._renamed)

    def _is_feat(self, rule: Conditional) -> bool:
        """Whether it can hold for the rival alone. If not, the player is winning by it as well."""
        values = (one for part in rule.parts for one in part.expressions)
        numbers = {name for part in rule.parts for name in part.numbers}
        shared = {number.name for number in self.world.numbers} - self.names.keys()
        return (
            not all(map(_compares, rule.parts))
            or not all(_is_global(one) for value in values for one in value.walk())
            or not numbers <= shared
        )

    def _as_rule(self, goal: tuple[GoalTerm, ...], action: Action) -> Iterator[Rule]:
        """For a goal that only compares, and asks about one of the teacher's numbers."""
        numbers = {name for term in goal for name in term.numbers}
        if all(map(_compares, goal)) and numbers & self.names.keys():
            parts = (Condition(term.kind, left=term.left, right=term.right) for term in goal)
            yield Rule(tuple(parts), (action,))

    def _renamed(self, phrase: Phrase) -> Phrase:
        phrase = phrase.map_glyphs(lambda glyph: self.rival if glyph == self.teacher else glyph)
        return phrase.map_numbers(lambda name: self.names.get(name, name))

    def _is_teachers(self, number: Number) -> bool:
        """Its doings change it. If others' do too, it must be on show, or decide the game."""
        own = [is_own for is_own, name in self._assignments() if name == number.name]
        matters = number.shown or number.name in self._decisive_numbers
        return any(own) and (all(own) or matters) and not number.slider

    def _assignments(self) -> Iterator[tuple[bool, str | None]]:
        """Whether the teacher has a part in each, and to which number it is."""
        for entity in self.world.entities:
            met = {edge.destination for edge in entity.edges if self.is_about_teacher(edge)}
            for (kind, place), line in entity.machine_lines():
                is_own = entity.glyph == self.teacher or self.is_about_teacher(line)
                for phrase in line.phrases:
                    if isinstance(phrase, Action) and phrase.has(Effect.ASSIGNS):
                        yield is_own or (kind == "nodes" and place in met), phrase.number

    @cached_property
    def _decisive_numbers(self) -> set[str]:
        asked: list[Phrase] = [*self.world.win, *self.world.lose]
        for entity in self.world.entities:
            for rule, actions in reactions(entity):
                if any(action.effects & ENDINGS for action in actions):
                    asked += rule.parts
        return {name for phrase in asked for name in phrase.numbers}

    def _every_number(self) -> Iterator[Number]:
        yield from self.world.numbers
        for entity in self.world.entities:
            yield from entity.numbers


def _compares(phrase: Phrase) -> bool:
    return bool(phrase.word.holds_if)


def _is_global(phrase: Phrase) -> bool:
    """Whether it is a value that is the same for every instance."""
    return isinstance(phrase, Expression) and phrase.word.scope == "world"

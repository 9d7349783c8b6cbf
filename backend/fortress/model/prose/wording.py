"""Phrases in words, from the vocabulary's templates.

In a template, `{target}` stands for the slot with that field, and `{target:name}` asks for a style.

    glyph   "a Frog"; with `name`, "Frog"
    value   "3"; with `ticks`, "3 ticks"; with `percent`, "3%"
    name    "score", or "its energy"; with `bare`, "energy"
    place   its row's words for that style, by default `way`
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from fortress.model.characters import FLOOR, WALL
from fortress.model.phrases import Action, Condition, Expression, GoalTerm, Phrase, split_place
from fortress.model.vocabulary import PLACES, Effect, Slot

Labels = Mapping[str, str]
Form = Literal["do", "doing"]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_CELLS = {WALL: "wall", FLOOR: "empty cell"}
_IF = "if "


@dataclass(frozen=True)
class Wording:
    labels: Labels
    own_numbers: Collection[str] = ()  # of the entity whose rules these are

    def actions(self, actions: Iterable[Action], form: Form, known: Collection[str] = ()) -> str:
        """A target whose glyph is `known` has just been named, and so is "it"."""
        phrases = []
        for action in actions:
            pronouns = () if action.has(Effect.CREATES) else known
            phrases.append(self._fill(getattr(action.word, form), action, pronouns))
        return listed(phrases)

    def condition(self, parts: Iterable[Condition]) -> str:
        """Empty for one that asks nothing."""
        phrases = [
            self._fill(one.word.negated if one.negated else one.word.phrase, one) for one in parts
        ]
        phrases = [phrase for phrase in phrases if phrase]
        # One "if" serves a run of parts.
        shared = (b.removeprefix(_IF) if a.startswith(_IF) else b for a, b in pairwise(phrases))
        return " and ".join([*phrases[:1], *shared])

    def goal(self, terms: Iterable[GoalTerm]) -> str:
        return " and ".join(self._fill(term.word.phrase, term) for term in terms)

    def value(self, value: float | Expression) -> str:
        return self._fill(value.word.phrase, value) if isinstance(value, Expression) else str(value)

    def number(self, name: str) -> str:
        return f"its {name}" if name in self.own_numbers else name

    def one(self, glyph: str) -> str:
        """One of an entity: "a Frog", "an Owl", or the bare glyph if it has no name."""
        label = self._label(glyph)
        if label in ("", glyph):
            return label
        return f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"

    def _label(self, glyph: str) -> str:
        return _CELLS.get(glyph) or self.labels.get(glyph, "")

    def _fill(self, template: str, phrase: Phrase, pronouns: Collection[str] = ()) -> str:
        arguments = {slot.field: (slot, value) for slot, value in phrase.arguments}

        def words(placeholder: re.Match[str]) -> str:
            slot, value = arguments[placeholder[1]]
            if slot.type == "glyph" and value in pronouns:
                return "it"
            return self._argument(phrase, slot, value, placeholder[2])

        return _PLACEHOLDER.sub(words, template)

    def _argument(self, phrase: Phrase, slot: Slot, value: Any, style: str | None) -> str:  # noqa: ANN401
        match slot.type:
            case "glyph":
                return self._label(value) if style == "name" else self.one(value)
            case "number" | "value":
                return self._quantity(phrase, slot, value, style)
            case "name":
                return str(value) if style == "bare" else self.number(value)
            case "place":
                keyword, glyph = split_place(value)
                words: str = getattr(PLACES[keyword], style or "way")
                return words.replace("{target}", self._label(glyph))
            case "choice" | "text":
                return str(value)

    def _quantity(
        self, phrase: Phrase, slot: Slot, value: float | Expression, style: str | None
    ) -> str:
        words = self.value(value)
        is_compound = isinstance(value, Expression) and (
            value.word.precedence or value.word.open_ended
        )
        if phrase.brackets(slot, value) or (style and is_compound):
            words = f"({words})"
        if style == "ticks":
            return f"{words} tick" if value == 1 else f"{words} ticks"
        if style == "percent":
            return f"{words} percent" if isinstance(value, Expression) else f"{words}%"
        return words


def listed(phrases: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))

"""Other makers' fortresses, and which of their entities have names like a given one."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from fortress.model.characters import searchable
from fortress.model.edits.borrowing import spell_origin
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.search.partner.results import Credit

_PLURAL = re.compile(r"(?<=\w\w)(?:(ves)|(ies)|(?<=[sxh])es|(?<!s)s)$")
_KEY_LETTERS = 4
_LITTLE_WORDS = {"a", "an", "of", "the", "copy"}


class LibraryEntry(NamedTuple):
    """Each entity of the cast has its origin, where the fortress is published."""

    cast: tuple[Entity, ...]
    credit: Credit

    @classmethod
    def of(
        cls, fortress: Fortress, credit: Credit, skipped: Iterable[int] = (), revision: int = 1
    ) -> "LibraryEntry":
        colours = fortress.colours()
        borrowed = set(skipped)
        cast = (
            replace(
                one,
                colour=colours[one.glyph],
                origin=credit.id and spell_origin(credit.id, revision, number),
            )
            for number, one in enumerate(fortress.entities)
            if number not in borrowed
        )
        return cls(tuple(cast), credit)


def name_keys(names: Iterable[str]) -> list[str]:
    """Names that are alike share one of these, which a database can index."""
    return sorted({stem[:_KEY_LETTERS] for name in names for stem in stems(name)})


def likeness(name: str, other: str) -> int:
    """2 for "Wolves" and "Grey wolf", 1 for "Duck" and "Duckling", and else 0."""
    pairs = [sorted((a, b), key=len) for a in stems(name) for b in stems(other)]
    if any(short == long for short, long in pairs):
        return 2
    return int(any(len(short) >= _KEY_LETTERS and long.startswith(short) for short, long in pairs))


@lru_cache(4096)
def stems(name: str) -> list[str]:
    words = [
        word for word in re.findall(r"[^\W\d_]+", searchable(name)) if word not in _LITTLE_WORDS
    ]
    return [_PLURAL.sub(lambda end: "f" if end[1] else "y" if end[2] else "", w) for w in words]

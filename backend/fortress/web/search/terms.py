"""The terms under which a fortress is indexed, and those that a search asks for.

A term is a letter for its kind, and then only ASCII letters and digits. So no database's own idea
of a word comes into it, and no one's text reaches a query. If they change, empty the index in a
migration: the site fills it as it starts.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal

import regex

from fortress.model.characters import searchable
from fortress.web.search.plurals import forms_of

LONGEST_PIECE = 8  # of a name. A longer part is found by its overlapping pieces.
_LONGEST_RUN = 3  # likewise, of other text in a script without spaces
_LONGEST_WORD = 40
_MOST_TERMS = 10_000
STRETCH = 512  # serials that share a term, by which PostgreSQL reads only a part of its index
GAME = "game"

_PIECE, _NAME_WORD, _OTHER_WORD, _TAG, _STRETCH = "p", "n", "w", "t", "s"
# Korean has spaces, but its particles are joined to their nouns.
_UNSPACED = r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Hangul}\p{Line_Break=SA}]"
_LETTER = r"[\p{L}\p{M}\p{N}--\p{Variation_Selector}]"
_WORD = regex.compile(rf"(?V1)([{_LETTER}&&{_UNSPACED}]+)|([{_LETTER}--{_UNSPACED}]+|\p{{So}})")
_TAG_GAPS = regex.compile(r"[\s_-]+")


@dataclass(frozen=True)
class Combination:
    """With "not", the first part must hold and the second must not."""

    operator: Literal["and", "or", "not"]
    parts: tuple["Query", ...]


Query = str | Combination


def all_of(parts: Iterable[Query]) -> Query:
    return _combined("and", parts)


def any_of(parts: Iterable[Query]) -> Query:
    return _combined("or", parts)


def terms_of(
    serial: int, name: str, tags: list[str], others: Iterable[str], *, playable: bool
) -> str:
    """Each once, and with a space on both sides."""
    terms = chain(
        [stretch_term(serial // STRETCH), *[GAME] * playable],
        map(tag_term, tags),
        _name_terms(name),
        *map(_other_terms, [*tags, *others]),
    )
    return f" {' '.join(islice(dict.fromkeys(terms), _MOST_TERMS))} "


def stretch_term(stretch: int) -> str:
    return f"{_STRETCH}{stretch}"


def tag_term(tag: str) -> str:
    """So that "Real-time" and "real time" are one tag."""
    return _term(_TAG, _TAG_GAPS.sub("", searchable(tag)))


def part_of_name(part: str) -> Query:
    """For text with no spaces, which is `searchable` already."""
    return all_of(_term(_PIECE, piece) for piece in _overlapping(part, LONGEST_PIECE))


def places_of(typed: str) -> Iterator[tuple[Query, Query]]:
    """For each word of a search, what finds it in a name, and what finds it anywhere."""
    for between_spaces in typed.split():
        words = _words(between_spaces)
        for unspaced, spaced in words:
            forms = forms_of(spaced) if spaced else []
            pieces = part_of_name(searchable(unspaced or spaced))
            in_name = any_of([pieces, *(_term(_NAME_WORD, form) for form in forms[1:])])
            if spaced:
                elsewhere = any_of(_term(_OTHER_WORD, form) for form in forms)
            else:
                runs = _overlapping(unspaced, _LONGEST_RUN)
                elsewhere = all_of(_term(_OTHER_WORD, run) for run in runs)
            yield in_name, any_of([in_name, elsewhere])
        for signs in () if words else searchable(between_spaces).split():
            yield part_of_name(signs), part_of_name(signs)


def _name_terms(name: str) -> Iterator[str]:
    for part in searchable(name).split():
        yield from (_term(_PIECE, piece) for piece in _pieces(part, LONGEST_PIECE))
    yield from (_term(_NAME_WORD, spaced) for _, spaced in _words(name) if spaced)


def _other_terms(text: str) -> Iterator[str]:
    for unspaced, spaced in _words(text):
        for word in [spaced] if spaced else _pieces(unspaced, _LONGEST_RUN):
            yield _term(_OTHER_WORD, word)


def _words(text: str) -> list[tuple[str, str]]:
    """Each is a run of a script without spaces, or else a word or a symbol. The other is empty."""
    return _WORD.findall(unicodedata.normalize("NFC", searchable(text)))


def _pieces(text: str, longest: int) -> Iterator[str]:
    for start in range(len(text)):
        for end in range(start + 1, min(start + longest, len(text)) + 1):
            yield text[start:end]


def _overlapping(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(max(1, len(text) - length + 1))]


def _term(kind: str, text: str) -> str:
    text = text[:_LONGEST_WORD].lower()
    is_plain = text.isascii() and text.isalnum()
    return f"{kind}a{text}" if is_plain else f"{kind}x{text.encode().hex()}"


def _combined(operator: Literal["and", "or"], parts: Iterable[Query]) -> Query:
    first, *others = dict.fromkeys(parts)
    return Combination(operator, (first, *others)) if others else first

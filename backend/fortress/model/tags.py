"""Tags, from what people type."""

from collections.abc import Iterable

import regex

from fortress.model.characters import tidy
from fortress.model.vocabulary import LIMITS

_SPACES = regex.compile(r"[\t\n\p{Zs}]+")
# A comma or a semicolon, in any script, or the hash sign that opens a word.
_SEPARATOR = regex.compile(r"[,;\u037e\u060c\u3001\uff0c\uff1b\uff64]| [#\uff03]")
_OPENING = regex.compile(r"^[#\uff03\s\x1c-\x1f\p{Default_Ignorable_Code_Point}]+")


def read_tags(typed: str | Iterable[str]) -> tuple[str, ...]:
    """Each once, in small letters. Reading the result again changes nothing."""
    text = typed if isinstance(typed, str) else ",".join(typed)
    pieces = _SEPARATOR.split(_SPACES.sub(" ", text.lower()))
    tags = (tidy(_OPENING.sub("", piece), LIMITS.tag) for piece in pieces)
    return tuple(dict.fromkeys(filter(None, tags)))

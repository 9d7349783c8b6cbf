"""Punctuation and digits, as word processors, phones and input methods change them."""

import re

DASH = r"[-\u2010-\u2015\u2212\ufe63\uff0d]"
COLON = r"[:\uff1a]"
DIGITS = r"[0-9\uff10-\uff19]+"
# What is said. Straight quotes end only at another, so that curly ones can stand between them.
QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"|"[^"”]*+”|[“„«‘](?:[^"”“»’\\]|\\.|’(?=\w))*+["”“»’]')

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_ESCAPE = re.compile(r"\\([n\\])")
_NUMBER = re.compile(r"([-+]?)([0-9]+)")
_LONGEST_NUMBER = 18  # digits; far past every limit, and far below what int() refuses


def narrow(text: str) -> str:
    """With ASCII for the full-width forms that an input method types."""
    return text.translate(_NARROW)


def key_named(typed: str) -> str:
    """A setting's key, in whatever case it was typed, and perhaps with spaces."""
    return "_".join(narrow(typed).lower().split())


def whole_number(text: str) -> int | None:
    found = _NUMBER.fullmatch(narrow(text))
    return found and int(found[1] + (found[2].lstrip("0")[:_LONGEST_NUMBER] or "0"))


def escape_notes(notes: str) -> str:
    return notes.replace("\\", "\\\\").replace("\n", "\\n")


def unescape_notes(typed: str) -> str:
    return _ESCAPE.sub(lambda found: found[1].replace("n", "\n"), typed)

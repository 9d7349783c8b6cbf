"""Tells a row of a map from text, and spells it in the usual characters."""

import re

from fortress.model.vocabulary import LIMITS

CELLS = "#@+$*. "

_SPELLINGS = str.maketrans({"-": " ", "_": " ", "p": "@", "P": "+", "b": "$", "B": "*"})
_SYMBOLS = re.compile(r"[-_#@+$*. pPbB0-9()|]+")
_WALLED = re.compile(r"[-_\s]*#.*#[-_\s]*")
_BOXED = re.compile(r"[-_ ]*\*([-_ .$@+*]*\*)?[-_ ]*")
_GROUP = re.compile(r"([0-9]*)\(([^()]*)\)")
_RUN = re.compile(r"([0-9]+)([^0-9])")
_MOST_NESTED = 8
# Far past any map, so that a count in the millions is refused and never spelt out.
_MOST_CELLS = (4 * LIMITS.largest_side) ** 2


class TooLargeError(Exception):
    """A run-length row stands for more than any map holds."""


def without_comment(line: str) -> str:
    return line.partition(";")[0].rstrip()


def is_row(line: str) -> bool:
    """Whether it can be nothing else. A title such as "#12" ends with a count of nothing."""
    row = without_comment(line)
    return "#" in row and bool(_SYMBOLS.fullmatch(row)) and not row[-1].isdigit()


def may_border_rows(line: str) -> bool:
    """Whether it is one if it touches one: it has a slip in it, or crates in place of walls."""
    row = without_comment(line)
    return bool(_WALLED.fullmatch(row) or _BOXED.fullmatch(row))


def may_join_rows(line: str) -> bool:
    """Whether it is one if it stands between two, although it has no wall."""
    row = without_comment(line).translate(_SPELLINGS)
    return bool(row.strip()) and set(row) <= set(CELLS)


def spell_out(line: str) -> list[str]:
    """Its rows, since in the run-length form "|" ends one."""
    text = without_comment(line)
    if not is_row(line):
        return [text.translate(_SPELLINGS)]
    for _ in range(_MOST_NESTED):
        text = _repeated(_GROUP, text)
    return _repeated(_RUN, text).translate(_SPELLINGS).strip("|").split("|")


def _repeated(pattern: re.Pattern[str], text: str) -> str:
    room = _MOST_CELLS

    def repeat(found: re.Match[str]) -> str:
        nonlocal room
        count = int(found[1][:9] or 1)
        room -= count * len(found[2])
        if room < 0:
            raise TooLargeError
        return found[2] * count

    if len(text) > _MOST_CELLS or re.search("[0-9]{10}", text):
        raise TooLargeError
    return pattern.sub(repeat, text)

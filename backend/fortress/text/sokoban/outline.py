"""Splits a collection into its maps, and the text between them."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from fortress.text.sokoban.rows import is_row, may_border_rows, may_join_rows, without_comment
from fortress.text.span import LINE_BREAK

_COMMENT = re.compile(r"\s*comments?\s*:\s*", re.IGNORECASE)
_COMMENT_END = re.compile(r"\s*comment[-_ ]?end\s*:?\s*", re.IGNORECASE)
_PIECES = set("@+$pPbB")
# Three letters with a vowel among them, a number, or letters of another script.
_WORD = re.compile(r"[a-z]{2}[aeiouy]|[a-z][aeiouy][a-z]|[aeiouy][a-z]{2}|[^\Wa-z_]", re.IGNORECASE)
_PADDED = re.compile(r"\s*#+\s[^#@$]*\s#+\s*")
_NUMBER_PLATE = re.compile(r"\s*#+\s+[0-9]+\s+#+\s*")


@dataclass
class Drawing:
    """The lines of one map."""

    first_line: int  # from 1
    lines: list[str]


@dataclass
class Outline:
    drawings: list[Drawing] = field(default_factory=list)
    # The lines before each drawing, and then those after the last.
    gaps: list[list[str]] = field(default_factory=lambda: [[]])


def is_collection(text: str) -> bool:
    """Whether some map in it has a player and a box."""
    pieces = (set("".join(drawing.lines)) for drawing in outline_of(text).drawings)
    return any(one & set("@+") and one & set("$*") for one in pieces)


def frames_in(text: str) -> list[int]:
    """The first line of each frame that is read as text, though it may be meant as a map."""
    outline = outline_of(text)
    drawn = {one.first_line + y for one in outline.drawings for y in range(len(one.lines))}
    pairs = pairwise(line.strip() for line in _lines_of(text))
    return [
        number
        for number, (top, under) in enumerate(pairs, start=1)
        if number not in drawn and _opens_frame(top, under)
    ]


def _opens_frame(top: str, under: str) -> bool:
    """A line of one sign, above one that has that sign at both ends and others between."""
    is_rule = len(top) >= 3 and len(set(top) - {" "}) == 1 and top[0] != ";"
    return is_rule and under[:1] == under[-1:] == top[0] and bool(under.strip(f"{top[0]} "))


def _lines_of(text: str) -> list[str]:
    return _with_comment_blocks_marked(LINE_BREAK.split(text.removeprefix("\ufeff")))


def outline_of(text: str) -> Outline:
    lines = _lines_of(text)
    outline = Outline()
    number = 1
    for are_rows, group in groupby(zip(_row_flags(lines), lines, strict=True), lambda one: one[0]):
        block = [line for _, line in group]
        if not are_rows:
            outline.gaps[-1] += block
        elif _is_map(block):
            outline.drawings.append(Drawing(number, block))
            outline.gaps.append([])
        else:
            outline.gaps[-1] += [line.strip("#") for line in block]
        number += len(block)
    return outline


def _with_comment_blocks_marked(lines: list[str]) -> list[str]:
    """Each line of a block is marked as a comment, since it may look like a map or a title."""
    marked = list(lines)
    start = None
    for number, line in enumerate(lines):
        if _COMMENT.match(line):
            start = number
        elif _COMMENT_END.fullmatch(line):
            for inside in range(number if start is None else start + 1, number):
                marked[inside] = f"Comment: {lines[inside]}"
            marked[number] = "Comment:"
            start = None
    return marked


def _row_flags(lines: list[str]) -> list[bool]:
    flags = [is_row(line) for line in lines]
    for at in range(1, len(lines)):
        flags[at] |= flags[at - 1] and may_border_rows(lines[at])
    for at in reversed(range(len(lines) - 1)):
        flags[at] |= flags[at + 1] and may_border_rows(lines[at])
    for at in range(1, len(lines) - 1):
        flags[at] |= flags[at - 1] and flags[at + 1] and may_join_rows(lines[at])
    return flags


def _is_map(block: list[str]) -> bool:
    """A rule of walls, or a banner with words in it, is only decoration."""
    rows = [without_comment(line) for line in block if is_row(line)]
    if all(set(row) == {"#"} or _NUMBER_PLATE.fullmatch(row) for row in rows):
        return _is_misdrawn(block)
    is_plain = len(rows) == len(block) >= 3 and any(set(row) != {"#"} for row in rows)
    if is_plain or any(_PIECES.intersection(row) for row in rows):
        return True
    return _is_misdrawn(block)


def _is_misdrawn(block: list[str]) -> bool:
    """Whether its walls hold pieces in the wrong characters, and no words."""
    others = [without_comment(line) for line in block if not is_row(line)]
    if any("@" in line and "$" in line for line in block):
        return True
    has_words = any(map(_WORD.search, others))
    return not has_words and not all(map(_PADDED.fullmatch, others))

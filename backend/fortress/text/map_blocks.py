"""What stands in a map's block and is not that map: a line of words, or the next level."""

import re
from collections.abc import Collection

from fortress.model.characters import WALL, quote
from fortress.model.checks.diagnostics import error, warning
from fortress.model.lines import SETTINGS
from fortress.model.rules import Path
from fortress.model.vocabulary import LIMITS
from fortress.text.log import ReadingLog
from fortress.text.signs import COLON, key_named, narrow
from fortress.text.span import Span
from fortress.text.titles import Title

_KEY = re.compile(rf"(\w\w+(?: \w+)?)\s*{COLON}")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LEVEL_KEYS = "name", "notes"


def parted(lines: list[Span], log: ReadingLog) -> list[list[Span]]:
    """The lines of each map, since a level's title may have been left out between two."""
    rows = [at for at, line in enumerate(lines) if narrow(line.text[0]) == WALL]
    parts = []
    start = top = 0  # of the map in hand, among the lines and among the rows
    for y in range(LIMITS.smallest_side, len(rows) - LIMITS.smallest_side + 1):
        inner, bottom, next_top, next_inner = (lines[at] for at in rows[y - 2 : y + 2])
        if y - top < LIMITS.smallest_side or not (_is_wall(bottom) and _is_wall(next_top)):
            continue
        captions = [at for at in range(rows[y - 1], rows[y]) if _KEY.match(lines[at].text)]
        widths = [len(line.text) for line in (inner, bottom, next_top, next_inner)]
        is_apart = next_top.line - bottom.line > bottom.line - inner.line
        if widths[0] == widths[1] != widths[2] == widths[3] or _repeats(lines, start, captions):
            end = captions[0] if captions else rows[y]
            message = f'another map starts here: put "{Title.LEVEL}" on the line above'
            log.add(error("missing-title", ("blocks",), message), lines[end])
            parts.append(lines[start:end])
            start, top = end, y
        elif is_apart:
            message = (
                "this is read as more of the map above:"
                f' if it is another level, put "{Title.LEVEL}" between the two'
            )
            log.add(warning("joined-maps", ("blocks",), message), next_top)
    return [*parts, lines[start:]]


def only_rows(
    path: Path, lines: list[Span], glyphs: Collection[str], log: ReadingLog
) -> list[Span]:
    """Less the lines of words, each of which is one error and not one for each letter."""
    rows = []
    for line in lines:
        if fix := _fix_for_words(line, glyphs):
            message = f"{quote(line.text)} is no row of a map: {fix}"
            log.add(error("misplaced-line", (*path, "words"), message), line)
        else:
            rows.append(line)
    return rows


def _fix_for_words(line: Span, glyphs: Collection[str]) -> str:
    if narrow(line.text[0]) == WALL:
        return ""
    key = _key_of(line)
    if key in _LEVEL_KEYS:
        return f'for a map with a "{key}:" line, use the title {Title.LEVEL}'
    if key in SETTINGS:
        return f'"{key}" holds for every level, and goes under {Title.SETTINGS}'
    has_words = any(set(word).difference(glyphs) for word in _WORD.findall(line.text))
    if key or (has_words and WALL not in line.text):
        return 'a level may have a "name:" and a "notes:" line, and a comment starts with "//"'
    return ""


def _key_of(line: Span) -> str:
    found = _KEY.match(line.text)
    return key_named(found[1]) if found else ""


def _is_wall(line: Span) -> bool:
    return set(narrow(line.text)) == {WALL}


def _repeats(lines: list[Span], start: int, captions: list[int]) -> bool:
    """Whether a caption between two walls has the key of the one that opens the first map."""
    return _key_of(lines[start]) in {_key_of(lines[at]) for at in captions}

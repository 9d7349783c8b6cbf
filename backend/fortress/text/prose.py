"""Tells prose, such as a greeting, from lines of a fortress that stand outside their block."""

import difflib
import re

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import error, note
from fortress.model.lines import SETTINGS
from fortress.text.log import ReadingLog
from fortress.text.signs import COLON, DASH, DIGITS, key_named, narrow
from fortress.text.span import Span
from fortress.text.titles import Title

_KEY = re.compile(rf"(\w+(?: \w+)?)\s*{COLON}")
# What no sentence says, wherever in the line it stands.
_SETTING = re.compile(
    r":\s*(?:(?:no|any)\s+\S|all\s+\S\s+on\s+\S|ticks\s+[0-9]+)(?:$|\s+and\s)"
    r"|\b(?:solid|alert)\s*:\s*\S(?:\s+\S)*+$"
    r"|\b(?:seed|rules|inactive_limit)\s*:\s*\S++$",
    re.IGNORECASE,
)
_PARTS = {
    Title.NODES: ("a node", re.compile(rf"{DIGITS}\s*{COLON}\s*[A-Za-z_]+(?:\s+\S)?")),
    Title.EDGES: (
        "an edge",
        re.compile(rf"{DIGITS}\s*{DASH}\s*{DIGITS}\s*{COLON}\s*[A-Za-z_]+(?:\s+\S+){{0,2}}"),
    ),
    Title.POSITIONS: ("a position", re.compile(rf"\S\s*{DASH}\s*\[[\s0-9,]+\]")),
    Title.MAP: ("a row of a map", re.compile(r"#++[^#\s]\S*+(?<=#)")),
}


def sift(lines: list[Span], log: ReadingLog) -> list[Span]:
    """The settings among lines that stand in no block. Only what is surely prose is passed over."""
    keys = [_key(line) for line in lines]
    among_settings = any(key in SETTINGS for key in keys)
    settings = []
    prose = []
    for line, key in zip(lines, keys, strict=True):
        # Looser than a guess, since a setting that is passed over would be lost.
        misspelt = among_settings and key and difflib.get_close_matches(key[:40], SETTINGS)
        if key in SETTINGS or misspelt:
            settings.append(line)
        elif message := _misplaced(line):
            log.add(error("misplaced-line", ("blocks",), message), line)
        else:
            prose.append(line)
    if prose:
        message = (
            f"{quote(prose[0].text)} is passed over, as is all prose outside the blocks:"
            ' to keep a line, start it with "//"'
        )
        log.add(note("passed-over", (), message), prose[0])
    return settings


def _key(line: Span) -> str:
    found = _KEY.match(line.text)
    return key_named(found[1]) if found else ""


def _misplaced(line: Span) -> str | None:
    text = line.cut_comment()[0].text
    if _SETTING.search(narrow(text)):
        return (
            f"{quote(text)} looks like a setting:"
            f' give it a line of its own under {Title.SETTINGS}, as in "win: no f"'
        )
    for title, (what, pattern) in _PARTS.items():
        if pattern.fullmatch(text):
            return f"{quote(text)} looks like {what}, but does not stand under {title}"
    return None

"""The Markdown fences that come along when a file is copied out of a chat or a page."""

import re

from fortress.model.characters import INVISIBLE_STRAYS
from fortress.text.span import LINE_BREAK, Span

_ALONE = re.compile(r"(?:```+|~~~+)\s*[\w+-]*")
_SETTING = re.compile(r"[a-z_]+:")
_TICKS = "```"


def is_fence(line: Span) -> bool:
    return bool(_ALONE.fullmatch(line.text))


def parted(line: Span, *, within: bool, in_prose: bool) -> list[Span]:
    """The line, with any fence that shares it as a line of its own, as chat apps allow."""
    if is_fence(line) or _TICKS not in line.text:
        return [line]
    if within:
        start = len(line.text.rstrip("`")) if line.text.endswith(_TICKS) else -1
    else:
        # Three ticks and three more only mark words within a sentence.
        start = line.text.find(_TICKS) if in_prose and line.text.count(_TICKS) == 1 else -1
    if start < 0:
        return [line]
    before = line.piece(0, start).trimmed()
    rest = line.piece(start)
    ticks = len(rest.text) if is_fence(rest) else len(rest.text) - len(rest.text.lstrip("`"))
    pieces = before, rest.piece(0, ticks), rest.piece(ticks).trimmed()
    return [piece for piece in pieces if piece.text]


def unfenced(text: str) -> str:
    """A configuration less its fences and the prose around them, each line where it stood."""
    lines = LINE_BREAK.split(INVISIBLE_STRAYS.sub("", text))
    fences = [number for number, line in enumerate(lines) if _ALONE.fullmatch(line.strip())]
    if len(fences) == 1:
        lines[fences[0]] = ""
    elif fences:
        pairs = zip(fences[::2], [*fences[1::2], len(lines)], strict=False)
        kept = {number for start, stop in pairs for number in range(start + 1, stop)}
        kept |= {number for number, line in enumerate(lines) if _SETTING.match(line)}
        lines = [line if number in kept else "" for number, line in enumerate(lines)]
    return "\n".join(lines)

"""Writes a tag program as text."""

from collections.abc import Iterator

from fortress.compiling.records import Record
from fortress.lab.kernel.programs import ARGUMENTS, Word

_SPELLINGS = "x", "y", "", "+", "-", "*", "/", "if<"
_LINE = 34
_INDENT = "  "


def spell(program: Record) -> str:
    """As Lisp, broken over lines where it is long."""
    size = program["size"]
    words = zip(program["words"][:size].tolist(), program["numbers"][:size].tolist(), strict=True)
    return _subtree(words, _LINE)


def _subtree(words: Iterator[tuple[int, float]], room: int) -> str:
    word, number = next(words)
    name = _SPELLINGS[word]
    arguments = [_subtree(words, room - len(_INDENT)) for _ in range(ARGUMENTS[word])]
    if not arguments:
        return f"{number:g}" if word == Word.NUMBER else name
    line = f"({name} {' '.join(arguments)})"
    if len(line) <= room and "\n" not in line:
        return line
    return "\n".join([f"({name}", *arguments]).replace("\n", f"\n{_INDENT}") + ")"

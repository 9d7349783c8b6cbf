"""What the checks have to say about a fortress."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from fortress.model.characters import quote
from fortress.model.checks.guesses import guesses
from fortress.model.rules import Path

Severity = Literal["error", "warning", "note"]

MOST_ERRORS = 5000
_MOST_UNGROUPED = 5
_MOST_LINES_LISTED = 10


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding. `path` leads into the JSON form; `line` and `column` count from 1."""

    severity: Severity
    code: str
    line: int | None
    column: int | None
    path: Path
    message: str

    def __str__(self) -> str:
        place = f"{self.line}:{self.column}" if self.line else "/".join(map(str, self.path))
        return f"{place}: {self.severity}: {self.message}"


class FormatError(ValueError):
    """A fortress has errors. `diagnostics` holds them, with any warnings and notes."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(found) for found in self.diagnostics if found.severity == "error")


def error(code: str, path: Path, message: str) -> Diagnostic:
    return Diagnostic("error", code, None, None, path, message)


def warning(code: str, path: Path, message: str) -> Diagnostic:
    return Diagnostic("warning", code, None, None, path, message)


def note(code: str, path: Path, message: str) -> Diagnostic:
    return Diagnostic("note", code, None, None, path, message)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def over_limit(path: Path, what: str, count: int, limit: int) -> Diagnostic:
    return error("limit", path, f"too many {what}: {count:,}, and the limit is {limit:,}")


def unknown(
    what: str, path: Path, word: str, known: Collection[str], besides: str = ""
) -> Diagnostic:
    """An error for a word that is not one of those known, with the likeliest fix.

    `besides` follows the list of them, which is given if there is no guess.
    """
    meant = " or ".join(f'"{guess}"' for guess in guesses(what, word, known))
    fix = f"did you mean {meant}?" if meant else f"use one of {', '.join(known)}{besides}"
    return error(f"unknown-{what}", path, f"unknown {what} {quote(word)}: {fix}")


def capped(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Stop at so many errors that looking for more would only waste time."""
    errors = 0
    for found in diagnostics:
        errors += found.severity == "error"
        if errors > MOST_ERRORS:
            return
        yield found


def grouped(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """In order of place, with many of one kind in one entity folded into their first."""
    kinds: dict[tuple[str, Path], list[Diagnostic]] = defaultdict(list)
    for found in sorted(diagnostics, key=_place):
        owner = found.path[:2] if found.path[:1] == ("entities",) else ()
        kinds[found.code, owner].append(found)
    shown = (kind if len(kind) <= _MOST_UNGROUPED else [_fold(kind)] for kind in kinds.values())
    return sorted((found for kind in shown for found in kind), key=_place)


def _place(found: Diagnostic) -> tuple[int, int]:
    return found.line or 0, found.column or 0


def _fold(kind: list[Diagnostic]) -> Diagnostic:
    first, *rest = kind
    lines = list(dict.fromkeys(str(found.line) for found in rest if found.line))
    if len(lines) > _MOST_LINES_LISTED:
        lines[_MOST_LINES_LISTED:] = ["…"]
    noun = "lines" if len(lines) > 1 else "line"
    where = f", on {noun} {', '.join(lines)}" if lines else ""
    return replace(first, message=f"{first.message} (and {len(rest):,} more like it{where})")

"""The faults in a level: its map, and its first instances."""

from collections import Counter
from collections.abc import Collection

from fortress.model.characters import FLOOR, WALL
from fortress.model.checks.diagnostics import Diagnostic, error, over_limit, unknown
from fortress.model.checks.phrase_errors import Errors, text_errors, undefined
from fortress.model.fortress import FACINGS, Fortress, Level
from fortress.model.rules import Path
from fortress.model.vocabulary import LIMITS

_SMALLEST_TORUS = 5  # with the border


def level_path(number: int) -> Path:
    """Where the `map` and `instances` of the level with this number are, counting from 1."""
    return () if number == 1 else ("more_levels", number - 2)


def level_errors(fortress: Fortress, glyphs: Collection[str]) -> Errors:
    for number, level in enumerate(fortress.levels, start=1):
        path = level_path(number)
        prefix = "level_" if number == 1 else ""
        yield from text_errors((*path, f"{prefix}name"), level.name, LIMITS.name)
        yield from text_errors((*path, f"{prefix}notes"), level.notes, LIMITS.notes, lines=True)
        if level.map or fortress.more_levels or level.name or level.notes:
            yield from _map_errors((*path, "map"), level.map, wrap=fortress.wrap)
        yield from _placement_errors((*path, "instances"), level, glyphs)


def refuse_map(path: Path, width: int, height: int) -> Diagnostic | None:
    least, most = LIMITS.smallest_side, LIMITS.largest_side
    if least <= width <= most and least <= height <= most:
        return None
    message = (
        f"the map is {width:,} wide and {height:,} high,"
        f" and the limit is {least} to {most} each way, border included"
    )
    return error("limit", path, message)


def _map_errors(path: Path, rows: tuple[str, ...], *, wrap: bool) -> Errors:
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    if refusal := refuse_map(path, width, len(rows)):
        yield refusal
        return
    if wrap and min(width, len(rows)) < _SMALLEST_TORUS:
        yield error(
            "small-torus", path, "a map that wraps needs at least 3 by 3 cells inside its border"
        )
    for y, row in enumerate(rows):
        border = range(width) if y in (0, len(rows) - 1) else (0, width - 1)
        if len(row) != width:
            message = f"this row has {len(row):,} cells, but the map is {width} wide"
            yield error("ragged-map", (*path, y), message)
        elif not set(row) <= {WALL, FLOOR}:
            message = 'rows hold only "#" and ".": glyphs go in the list of instances'
            yield error("bad-map", (*path, y), message)
        elif gaps := [x for x in border if row[x] != WALL]:
            message = 'the map must be walled all round: put a "#" here'
            yield error("unwalled-map", (*path, y, gaps[0]), message)


def _placement_errors(path: Path, level: Level, glyphs: Collection[str]) -> Errors:
    rows = level.map
    count = len(level.instances)
    if rows and refuse_map(path, level.width, level.height):
        return
    if rows and count > (cap := level.population_cap):
        yield over_limit((*path, cap), "instances for this map", count, cap)
        return
    for number, placed in enumerate(level.instances):
        x = placed.x
        y = placed.y
        if placed.glyph not in glyphs:
            yield undefined("unknown-glyph", (*path, number), placed.glyph, glyphs)
        if not (0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] == FLOOR):
            message = f"[{x}, {y}] is not a floor cell: x counts columns and y rows, from 0"
            yield error("off-the-floor", (*path, number), message)
        if placed.facing not in FACINGS:
            yield unknown("place", (*path, number, "facing"), placed.facing, FACINGS)

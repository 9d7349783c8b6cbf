"""Turns the drawing of a Sokoban map into a level."""

from fortress.model.characters import FLOOR, WALL, quote
from fortress.model.fortress import Level, Placement
from fortress.model.prose.sentences import counted
from fortress.model.vocabulary import LIMITS
from fortress.text.sokoban.outline import Drawing
from fortress.text.sokoban.rows import CELLS, TooLargeError, spell_out

KEEPER, CRATE, TARGET = "@", "*", "X"

_GLYPHS = {"@": KEEPER, "+": KEEPER + TARGET, "$": CRATE, "*": CRATE + TARGET, ".": TARGET}
_SIDE = LIMITS.largest_side
_SIZE_LIMIT = f"the limit is {_SIDE} by {_SIDE}"

Cell = tuple[int, int]  # y and x, so that cells sort in reading order


class MapError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def level_of(drawing: Drawing) -> Level:
    """Whatever the keeper cannot reach becomes wall. Raises MapError."""
    grid = _Grid(drawing)
    inside = grid.inside()
    ys, xs = zip(*inside, strict=True)
    rows, columns = range(min(ys) - 1, max(ys) + 2), range(min(xs) - 1, max(xs) + 2)
    if max(len(rows), len(columns)) > _SIDE:
        size = f"{len(columns)} by {len(rows)}"
        raise MapError(drawing.first_line, f"it is {size}, and {_SIZE_LIMIT}")
    grid.check_pieces(inside)
    return Level(
        tuple("".join(FLOOR if (y, x) in inside else WALL for x in columns) for y in rows),
        tuple(
            Placement(glyph, x - columns.start, y - rows.start)
            for y, x in sorted(inside)
            for glyph in _GLYPHS.get(grid.cells[y, x], "")
        ),
    )


class _Grid:
    def __init__(self, drawing: Drawing) -> None:
        self.cells: dict[Cell, str] = {}
        self._lines: list[int] = []  # of the file, for each row
        for number, line in enumerate(drawing.lines, start=drawing.first_line):
            try:
                for row in spell_out(line):
                    self._add_row(row, number)
            except TooLargeError:
                raise MapError(number, f"it is too large: {_SIZE_LIMIT}") from None

    def inside(self) -> set[Cell]:
        keepers = self._holding("@+")
        if not keepers:
            raise MapError(self._lines[0], "it has no player: put @ on its map, or + on a goal")
        if len(keepers) > 1:
            fix = "keep one, or put a blank line between two maps"
            raise self._error(keepers[1], f"it has a second player: {fix}")
        # Crates that are home may stand in for a stretch of the wall.
        for cell in self._reached(keepers[0], barriers="#*"):
            if any(beside not in self.cells for beside in _neighbours(cell)):
                raise self._error(cell, f"the player can walk out of it, at column {cell[1] + 1}")
        return set(self._reached(keepers[0], barriers="#"))

    def check_pieces(self, inside: set[Cell]) -> None:
        for cell in self._holding("$"):
            if cell not in inside:
                raise self._error(cell, f"the box at column {cell[1] + 1} is out of reach")
        boxes, goals = (len(inside.intersection(self._holding(one))) for one in ("$*", ".*+"))
        if boxes != goals or not boxes:
            counts = f"{counted(boxes, 'box', 'boxes')} and {counted(goals, 'goal')} within reach"
            raise MapError(self._lines[0], f"it has {counts}: it needs a goal for each box")

    def _add_row(self, row: str, line: int) -> None:
        if len(self.cells) + len(row) > (4 * _SIDE) ** 2 or len(self._lines) > 4 * _SIDE:
            raise TooLargeError
        for x, cell in enumerate(row):
            if cell not in CELLS:
                fix = "use # @ + $ * . or a space"
                raise MapError(line, f"{quote(cell)} at column {x + 1} is no part of a map: {fix}")
            self.cells[len(self._lines), x] = cell
        self._lines.append(line)

    def _holding(self, characters: str) -> list[Cell]:
        return [cell for cell, held in self.cells.items() if held in characters]

    def _reached(self, start: Cell, barriers: str) -> list[Cell]:
        """Nearest first."""
        reached, seen = [start], {start}
        for cell in reached:  # grows as it goes
            for beside in _neighbours(cell):
                if beside not in seen and self.cells.get(beside, "#") not in barriers:
                    seen.add(beside)
                    reached.append(beside)
        return reached

    def _error(self, cell: Cell, cause: str) -> MapError:
        return MapError(self._lines[cell[0]], cause)


def _neighbours(cell: Cell) -> list[Cell]:
    y, x = cell
    return [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]

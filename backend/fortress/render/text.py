"""A map as text."""

import unicodedata
from collections.abc import Iterable, Sequence

from fortress.model.fortress import Fortress
from fortress.render.stacks import covered_targets, topmost
from fortress.text.writer import Placed


def draw_text(fortress: Fortress, instances: Sequence[Placed], level: int = 1) -> str:
    """A cell has room for one glyph, so a line below the map lists the targets that are covered."""
    lines = ["".join(row).rstrip() for row in cells_of(fortress, instances, level=level)]
    covered = sorted(covered_targets(fortress, instances).items())
    if covered:
        stacks = (f"{top} on {target} at {x}, {y}" for (x, y), (top, target) in covered)
        lines.append("; ".join(stacks))
    return "\n".join(lines)


def cells_of(
    fortress: Fortress, instances: Iterable[Placed], least_width: int = 1, level: int = 1
) -> list[list[str]]:
    """Row by row, each padded so that a terminal shows all equally wide."""
    widths = {entity.glyph: _columns(entity.glyph) for entity in fortress.entities}
    width = max([least_width, *widths.values()])
    shown = {cell: one.glyph for cell, one in topmost(fortress, instances).items()}
    rows = (
        (shown.get((x, y), cell) for x, cell in enumerate(row))
        for y, row in enumerate(fortress.level(level).map)
    )
    cells = [[glyph + " " * (width - widths.get(glyph, 1)) for glyph in row] for row in rows]
    return [row[1:-1] for row in cells[1:-1]] if fortress.wrap else cells


def _columns(glyph: str) -> int:
    return 2 if unicodedata.east_asian_width(glyph) in ("W", "F") else 1

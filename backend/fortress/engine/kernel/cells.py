"""Cells, and the ways between them."""

import numpy as np

from fortress.compiling.jit import inlined
from fortress.engine.kernel.layout import OFFSETS, STRIDE, RunState

# Dividing would cost more, since Python rounds a negative number down.
_SHIFT = STRIDE.bit_length() - 1


@inlined
def x_of(cell: int) -> int:
    return int(np.int64(cell)) & (STRIDE - 1)


@inlined
def y_of(cell: int) -> int:
    return int(np.int64(cell)) >> _SHIFT


@inlined
def neighbour(state: RunState, cell: int, place: int) -> int:
    """Every step goes through here."""
    beside = int(cell + OFFSETS[place])
    return int(state.beyond[beside]) if state.settings.wrap else beside


@inlined
def gaps(state: RunState, start: int, end: int) -> tuple[int, int]:
    """From one cell to another: the short way along each axis, and the direct one on a tie."""
    dx, dy = x_of(end) - x_of(start), y_of(end) - y_of(start)
    settings = state.settings
    if settings.wrap:
        return _short_way(dx, settings.width - 2), _short_way(dy, settings.height - 2)
    return dx, dy


@inlined
def distance(state: RunState, start: int, end: int) -> int:
    dx, dy = gaps(state, start, end)
    return abs(dx) + abs(dy)


@inlined
def is_open(state: RunState, cell: int) -> bool:
    return bool(state.cells[cell].blockers == 0)


@inlined
def is_wall(state: RunState, cell: int) -> bool:
    return bool(state.floor[y_of(cell)] >> x_of(cell) & 1 == 0)


@inlined
def _short_way(gap: int, size: int) -> int:
    if 2 * gap > size:
        return gap - size
    return gap + size if 2 * gap < -size else gap

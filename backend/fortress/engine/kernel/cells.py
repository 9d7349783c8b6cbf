"""A cell's coordinates. Dividing would cost more, since Python rounds a negative number down."""

import numpy as np

from fortress.compiling.jit import inlined
from fortress.engine.kernel.layout import STRIDE

_SHIFT = STRIDE.bit_length() - 1


@inlined
def x_of(cell: int) -> int:
    return int(np.int64(cell)) & (STRIDE - 1)


@inlined
def y_of(cell: int) -> int:
    return int(np.int64(cell)) >> _SHIFT

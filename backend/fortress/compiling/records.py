"""Structured arrays, which is how compiled code keeps its data."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Record = Any  # one row of a structured array, whose fields numba reads as attributes
Table = NDArray[Any]

NOBODY = -1  # in place of the number of a row


def record(**fields: str) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def table_of(rows: Iterable[tuple[float, ...]], dtype: np.dtype[np.void]) -> Table:
    return np.array(list(rows), dtype)

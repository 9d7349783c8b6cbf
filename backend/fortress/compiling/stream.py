"""The random stream: SplitMix64."""

import numpy as np

from fortress.compiling.jit import inlined
from fortress.compiling.records import Record

# All unsigned: numba turns a mix of signed and unsigned 64-bit integers into floats.
_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIX_1 = np.uint64(0xBF58476D1CE4E5B9)
_MIX_2 = np.uint64(0x94D049BB133111EB)
_27, _30, _31, _32 = (np.uint64(bits) for bits in (27, 30, 31, 32))


@inlined
def below(run: Record, n: int) -> int:
    """Draw a number from 0 to n - 1, from any record that has a `stream`."""
    state = run.stream + _GAMMA
    run.stream = state
    z = (state ^ state >> _30) * _MIX_1
    z = (z ^ z >> _27) * _MIX_2
    return int(np.int64((z ^ z >> _31) >> _32) * n >> 32)

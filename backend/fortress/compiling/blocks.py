"""Several arrays in one run of bytes, which compiled code receives as a single pointer.

numba passes a tuple of arrays as seven values for each, through every call, and takes most of its
compiling time over that. A block also holds no addresses, so copying its bytes copies it whole.
"""

import math
from collections.abc import Callable
from typing import Any, ClassVar, Self, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import (
    NativeValue,
    intrinsic,
    lower_getattr_generic,
    models,
    register_model,
    unbox,
)
from numpy.typing import DTypeLike

from fortress.compiling.records import Table

Shape = int | tuple[int, ...]

# A block starts with an entry for each part: its offset in bytes, its rows and its columns.
_ENTRY = 3
_WORD = 8  # bytes
# Two threads that wrote to one cache line would take turns, so a block ends with an unused one.
_CACHE_LINE = 128


class Part:
    """One of a block's arrays, with one or two axes. With none, it is a single record.

    One that has at `most` so many rows always gets room for them. Until the first that does not,
    compiled code knows where each part starts, and need not look.
    """

    def __init__(self, dtype: DTypeLike, axes: int = 1, most: int | None = None) -> None:
        self.dtype = np.dtype(dtype)
        self.axes = axes
        self.most = most if axes else 1

    def room(self, items: int) -> int:
        """In bytes."""
        return math.ceil((self.most or items) * self.dtype.itemsize / _WORD) * _WORD

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, block: "Block", owner: type) -> Any:
        entry = _ENTRY * _WORD * list(block.parts).index(self._name)
        offset, *shape = np.ndarray(_ENTRY, np.int64, block.memory, entry).tolist()
        array: Table = np.ndarray(shape[: self.axes], self.dtype, block.memory, offset)
        view = vars(block)[self._name] = array if self.axes else array[()]
        return view


class Block:
    """A subclass declares each `Part`, and Python and compiled code read it as an attribute."""

    parts: ClassVar[dict[str, Part]]
    _numba_type_: ClassVar["BlockType"]

    def __init_subclass__(cls) -> None:
        cls.parts = {name: part for name, part in vars(cls).items() if isinstance(part, Part)}
        cls._numba_type_ = BlockType(cls.__name__, cls.parts)

    def __init__(self, memory: Table) -> None:
        """`memory` is the bytes of a block of this class, which it shares."""
        self.memory = memory
        self.address = memory.ctypes.data

    def __reduce__(self) -> tuple[type[Self], tuple[Table]]:
        return type(self), (self.memory,)

    @classmethod
    def allocate(cls, **contents: Shape | Table) -> Self:
        """Each part is a copy of an array, or zeros of a shape. A single record may be left out."""
        entries: list[int] = []
        copies = []
        end = _ENTRY * _WORD * len(cls.parts)
        for name, part in cls.parts.items():
            content = contents[name] if part.axes else contents.get(name, ())
            if isinstance(content, np.ndarray):
                copies.append((end, np.asarray(content, part.dtype).tobytes()))
                content = content.shape
            shape = (content,) if isinstance(content, int) else content
            entries += (end, *shape, 0, 0)[:_ENTRY]
            end += part.room(math.prod(shape))
        memory = np.zeros(end + _CACHE_LINE, np.uint8)
        target = memory.data
        for offset, data in [(0, np.array(entries, np.int64).tobytes()), *copies]:
            target[offset : offset + len(data)] = data
        return cls(memory)

    @classmethod
    def caster(cls) -> Callable[[Table], Self]:
        """For compiled code: a function from the bytes of such a block to the block."""
        block_type = cls._numba_type_

        def typer(typing_context: Any, memory: Any) -> Any:
            def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
                return context.make_array(memory)(context, builder, values[0]).data

            return block_type(memory), lower

        return cast("Callable[[Table], Self]", intrinsic(typer))

    def copy(self) -> Self:
        return type(self)(self.memory.copy())


class BlockType(types.Type):
    def __init__(self, name: str, parts: dict[str, Part]) -> None:
        self.parts = {name: _numba_type(part) for name, part in parts.items()}
        self.fixed_offsets: dict[str, int] = {}
        offset = _ENTRY * _WORD * len(parts)
        for part_name, part in parts.items():
            self.fixed_offsets[part_name] = offset
            if part.most is None:
                break
            offset += part.room(part.most)
        super().__init__(name)


def _numba_type(part: Part) -> types.Type:
    item = numba.from_dtype(part.dtype)
    return types.Array(item, part.axes, "C") if part.axes else item


register_model(BlockType)(models.OpaqueModel)


@unbox(BlockType)
def _unbox(block_type: BlockType, block: Any, c: Any) -> NativeValue:
    address = c.pyapi.object_getattr_string(block, "address")
    pointer = c.pyapi.long_as_voidptr(address)
    c.pyapi.decref(address)
    return NativeValue(pointer)


@infer_getattr
class _PartTypes(AttributeTemplate):
    key = BlockType

    def generic_resolve(self, block_type: BlockType, name: str) -> Any:  # type: ignore[override]
        return block_type.parts.get(name)


@lower_getattr_generic(BlockType)
def _get_part(context: Any, builder: Any, block_type: BlockType, block: Any, name: str) -> Any:
    word = ir.IntType(8 * _WORD)
    entry = _ENTRY * list(block_type.parts).index(name)

    def read_entry(column: int) -> Any:
        words = builder.bitcast(block, word.as_pointer())
        value = builder.load(builder.gep(words, [word(entry + column)], inbounds=True))
        # The entries never change, so LLVM may keep them in registers.
        value.set_metadata("invariant.load", builder.module.add_metadata([]))
        return value

    fixed = block_type.fixed_offsets.get(name)
    start = builder.gep(block, [word(fixed) if fixed else read_entry(0)], inbounds=True)
    part_type = block_type.parts[name]
    if not isinstance(part_type, types.Array):
        return builder.bitcast(start, context.get_value_type(part_type))
    item = context.get_data_type(part_type.dtype)
    size = word(context.get_abi_sizeof(item))
    shape = [read_entry(1 + axis) for axis in range(part_type.ndim)]
    strides = [*(builder.mul(columns, size) for columns in shape[1:]), size]
    array = context.make_array(part_type)(context, builder)
    context.populate_array(
        array,
        data=builder.bitcast(start, item.as_pointer()),
        shape=cgutils.pack_array(builder, shape),
        strides=cgutils.pack_array(builder, strides),
        itemsize=size,
        meminfo=None,
    )
    return array._getvalue()

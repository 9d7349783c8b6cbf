"""Caches whose keys hold all that their values depend on, so that nothing ever invalidates them."""

import sys
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_ENTRY_BYTES = 1000  # for a small key, and the cache's own records


def twice_its_size(text: str) -> int:
    """For a value whose key takes about as much room as it does."""
    return 2 * sys.getsizeof(text)


def cached_by_content(
    mebibytes: int,
    size: Callable[[Any], int] = sys.getsizeof,
    key: Callable[..., Hashable] = hashkey,
) -> Callable[[Callable[Arguments, Value]], Callable[Arguments, Value]]:
    """For a pure function. `size` gives a value's bytes."""

    def decorate(work: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
        values: LRUCache[Any, Value] = LRUCache(
            mebibytes * 2**20, getsizeof=lambda value: size(value) + _ENTRY_BYTES
        )
        return cast(Callable[Arguments, Value], cached(values, key, lock=Lock())(work))

    return decorate

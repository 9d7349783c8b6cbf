"""How the stepper's functions are compiled."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe import numbers

Function = TypeVar("Function", bound=Callable[..., Any])

# Without numba's runtime nothing can allocate, and passing arrays costs no reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}

# Single machine instructions, for compiled code only.
leading_zeros = cast("Callable[[int], int]", numbers.leading_zeros)
trailing_zeros = cast("Callable[[int], int]", numbers.trailing_zeros)


def inlined(function: Function) -> Function:
    """A part of the stepper, melted into whatever calls it."""
    return cast("Function", numba.njit(forceinline=True, **_INNER)(function))


def compiled(function: Function) -> Function:
    """A part that is large or seldom called, and so is better left whole."""
    return cast("Function", numba.njit(**_INNER)(function))


def entry_point(function: Function) -> Function:
    """A function that Python calls. It releases the GIL, and is compiled once per installation."""
    # numba notices changes to the function's own file only, but names its cache after this.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent)}"
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    # A user with no folder to write to, as a service may be, compiles in each process instead.
    with suppress(RuntimeError):
        cast("Any", dispatcher).enable_caching()
    return cast("Function", dispatcher)


def bound(function: Function, *arguments: object) -> Function:
    """An entry point for just these types of argument, without numba's slow check of them."""
    return cast("Function", cast("Any", function).compile(tuple(map(numba.typeof, arguments))))


def _fingerprint(folder: Path) -> str:
    """Of the kernel's source, and of that beside the function."""
    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for source in sorted({*Path(__file__).parent.glob("*.py"), *folder.glob("*.py")}):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]

"""How functions are compiled, and how the results are kept."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
from numba.core import cgutils
from numba.cpython.unsafe import numbers
from numba.extending import intrinsic, overload, register_jitable

from fortress.compiling.linking import EntryCompiler, PartCompiler

Function = TypeVar("Function", bound=Callable[..., Any])


# Without numba's runtime nothing can allocate, and passing arrays costs no reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True, "pipeline_class": PartCompiler}
_PACKAGE = Path(__file__).parents[1]
# What compiled code in any folder may be built from.
_COMMON_SOURCES = (
    "compiling/*.py",
    "engine/kernel/**/*.py",
    "engine/codes.py",
    "model/vocabulary.json",
)

# Single machine instructions, for compiled code only.
leading_zeros = cast("Callable[[int], int]", numbers.leading_zeros)
trailing_zeros = cast("Callable[[int], int]", numbers.trailing_zeros)


def _type_count_bits(typing_context: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, _, values: builder.ctpop(values[0])


count_bits = cast("Callable[[int], int]", intrinsic(_type_count_bits))


def inlined(function: Function) -> Function:
    """A small part, which is copied into whatever calls it."""
    return cast("Function", _widening(numba.njit(forceinline=True, **_INNER)(function)))


def also_compiled(function: Function) -> Function:
    """Python calls it as it is, and compiled code as a part."""
    return register_jitable(**cast("Any", _INNER))(function)


def compiled(function: Function) -> Function:
    """A part that is large or seldom called, and so is better left whole."""
    return cast("Function", _widening(numba.njit(forceinline=False, **_INNER)(function)))


def entry_point(function: Function) -> Function:
    """A function that Python calls. It releases the GIL, and is compiled once per installation."""
    # numba notices changes to the function's own file only, but names its cache after this.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent)}"
    dispatcher = numba.njit(nogil=True, pipeline_class=EntryCompiler, **_OPTIONS)(function)
    # A user with no folder to write to, as a service may be, compiles in each process instead.
    with suppress(RuntimeError):
        cast("Any", dispatcher).enable_caching()
    return cast("Function", dispatcher)


def shared(*kinds: Any) -> Callable[[Function], Function]:
    """An entry point that other compiled code calls too, for these blocks and NumPy scalars.

    numba would compile a copy of it into each caller. This one is compiled on import, and they all
    call that machine code, by a symbol.
    """

    def share(function: Function) -> Function:
        symbol = f"{function.__module__}.{function.__name__}"
        argument_types = tuple(
            getattr(kind, "_numba_type_", None) or numba.from_dtype(kind) for kind in kinds
        )
        dispatcher = cast("Any", entry_point(function))
        from_python = dispatcher.compile(argument_types)
        result = dispatcher.overloads[argument_types]
        address = result.library.get_pointer_to_function(result.fndesc.mangled_name)
        llvmlite.binding.add_symbol(symbol, address)
        call_symbol = _caller_of(symbol, result.signature)

        def call(*arguments: Any) -> Any:
            return from_python(*arguments)

        @overload(call, jit_options=cast("Any", _INNER))
        def from_compiled_code(*arguments: Any) -> Any:
            def implementation(*arguments: Any) -> Any:
                return call_symbol(arguments)

            return implementation

        return cast("Function", call)

    return share


def dispatching(functions: Sequence[Callable[..., Any]]) -> Callable[..., Any]:
    """A part that takes a number and three arguments, and calls the function with that number."""

    def typer(typing_context: Any, number: Any, first: Any, second: Any, third: Any) -> Any:
        given = first, second, third
        kinds = [numba.typeof(function) for function in functions]
        signatures = [kind.get_call_type(typing_context, given, {}) for kind in kinds]
        returned = typing_context.unify_types(*(one.return_type for one in signatures))

        def lower(context: Any, builder: Any, _: Any, values: Any) -> Any:
            result = cgutils.alloca_once(builder, context.get_value_type(returned))
            cases = [builder.append_basic_block() for _ in functions]
            done = builder.append_basic_block()
            switch = builder.switch(values[0], cases[0])
            for place, (case, kind, signature) in enumerate(
                zip(cases, kinds, signatures, strict=True)
            ):
                switch.add_case(place, case)
                builder.position_at_end(case)
                value = context.get_function(kind, signature)(builder, values[1:])
                builder.store(context.cast(builder, value, signature.return_type, returned), result)
                builder.branch(done)
            builder.position_at_end(done)
            return builder.load(result)

        return returned(number, *given), lower

    return cast("Callable[..., Any]", intrinsic(typer))


def calling_python(function: Callable[[], None]) -> Callable[[], None]:
    """A part that calls a module's function, holding the GIL. What that raises passes through."""

    def lower(context: Any, builder: Any, *_: Any) -> Any:
        python = context.get_python_api(builder)
        lock = python.gil_ensure()
        module = python.import_module(
            context.insert_const_string(builder.module, function.__module__)
        )
        result = python.call_method(module, function.__name__)
        python.decref(module)
        python.decref(result)
        python.gil_release(lock)
        with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
            context.call_conv.return_exc(builder)
        return context.get_dummy_value()

    return cast("Callable[[], None]", intrinsic(lambda _: (numba.none(), lower)))


def bound(function: Function, *arguments: object) -> Function:
    """An entry point for just these types of argument, without numba's slow check of them."""
    return cast("Function", cast("Any", function).compile(tuple(map(numba.typeof, arguments))))


def _widening(dispatcher: Any) -> Any:
    """numba would compile a part again for each width of integer, and for each literal."""
    find_template = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        is_narrow = isinstance(kind, numba.types.Integer) and cast("Any", kind).bitwidth < 64
        return numba.int64 if is_narrow else numba.types.unliteral(kind)

    dispatcher.get_call_template = lambda kinds, named: find_template(
        tuple(map(widened, kinds)), named
    )
    return dispatcher


def _caller_of(symbol: str, signature: Any) -> Any:
    def typer(typing_context: Any, arguments: Any) -> Any:
        def lower(context: Any, builder: Any, _: Any, values: Any) -> Any:
            convention, returned = context.call_conv, signature.return_type
            function_type = convention.get_function_type(returned, signature.args)
            function = cgutils.get_or_insert_function(builder.module, function_type, symbol)
            given = zip(
                cgutils.unpack_tuple(builder, values[0]), arguments, signature.args, strict=True
            )
            passed = [context.cast(builder, *argument) for argument in given]
            status, result = convention.call_function(
                builder, function, returned, signature.args, passed
            )
            with cgutils.if_unlikely(builder, status.is_error):
                convention.return_status_propagate(builder, status)
            return result

        return signature.return_type(arguments), lower

    return intrinsic(typer)


def _fingerprint(folder: Path) -> str:
    """Of the common source, and of that beside the function."""
    sources = {path for pattern in _COMMON_SOURCES for path in _PACKAGE.glob(pattern)}
    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for source in sorted({*sources, *folder.glob("*.py")}):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]

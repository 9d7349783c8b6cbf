"""Makes numba optimise an entry point and all its parts once, as one program."""

from typing import Any

from llvmlite import binding, ir
from numba.core import codegen, compiler


class _PartLibrary(codegen.JITCodeLibrary):
    """numba optimises each function and makes machine code of it, and again in each caller.

    A part is only ever linked into an entry point, so both are left to that.
    """

    is_whole = False

    def add_ir_module(self, module: Any) -> None:
        # Each copy of a large part would be optimised afresh.
        for function in module.functions:
            if function.blocks and "alwaysinline" not in function.attributes and self.is_whole:
                function.attributes.add("noinline")
            _leave_results_unset(function)
        super().add_ir_module(module)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class PartCompiler(compiler.Compiler):
    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx
        self.state.library = _PartLibrary(context.codegen(), function.__name__)
        self.state.library.is_whole = not self.state.flags.forceinline
        self.state.flags.no_compile = True
        result = super().compile_extra(function)
        # Callers find a function by its entry point, which must be a built-in of its own.
        entry = object().__sizeof__
        context.insert_user_function(entry, result.fndesc, [result.library])
        return result._replace(entry_point=entry)


class _EntryLibrary(codegen.JITCodeLibrary):
    """Its parts are private, so LLVM sees which never raise, and drops the checks for that."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == binding.Linkage.linkonce_odr:
                function.linkage = binding.Linkage.internal
        super()._optimize_final_module()


class EntryCompiler(compiler.Compiler):
    def compile_extra(self, function: Any) -> Any:
        library = _EntryLibrary(self.state.targetctx.codegen(), function.__qualname__)
        library.enable_object_caching()
        self.state.library = library
        return super().compile_extra(function)


def _leave_results_unset(function: Any) -> None:
    """numba zeroes the result and the error of every call that a function might make, on entry.

    The callee sets whichever of the two is then read.
    """
    results = {
        id(argument)
        for block in function.blocks
        for call in block.instructions
        if isinstance(call, ir.CallInstr) and _is_numba_call(call)
        for argument in call.args[:2]
    }
    for block in function.blocks:
        block.instructions[:] = [
            one
            for one in block.instructions
            if not (isinstance(one, ir.StoreInstr) and id(one.operands[1]) in results)
        ]


def _is_numba_call(call: Any) -> bool:
    return len(call.args) > 1 and getattr(call.args[1], "name", "").startswith("excinfo")

"""Tiny grid worlds whose creatures are finite-state machines.

The names below are the public Python interface. Submodules are private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fortress.engine.frames import Frame
from fortress.model.diagnostics import Diagnostic, FormatError
from fortress.model.fortress import Fortress
from fortress.text import dumps, load, parse

if TYPE_CHECKING:
    from fortress.engine.batches import Evaluation, evaluate
    from fortress.engine.simulation import Simulation, run

__all__ = [
    "Diagnostic",
    "Evaluation",
    "FormatError",
    "Fortress",
    "Frame",
    "Simulation",
    "dumps",
    "evaluate",
    "load",
    "parse",
    "run",
]

# Imported on first use, since numba takes most of a second to load.
_ENGINE_MODULES = {
    "Evaluation": "batches",
    "evaluate": "batches",
    "Simulation": "simulation",
    "run": "simulation",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ENGINE_MODULES:
            raise AttributeError(f"module 'fortress' has no attribute {name!r}")
        return getattr(import_module(f"fortress.engine.{_ENGINE_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

"""Tiny grid worlds whose creatures are finite-state machines.

The names below are the public Python interface, with `fortress.envs`. Other submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fortress.engine.frames import Frame
from fortress.model.diagnostics import Diagnostic, FormatError
from fortress.model.fortress import Fortress
from fortress.search.partner.ideas import (
    Bout,
    Credit,
    Lesson,
    SpriteSuggestion,
    Suggestion,
    Variation,
)
from fortress.search.solver.solution import Solution
from fortress.text import dumps, load, parse

if TYPE_CHECKING:
    from fortress.engine.batches import Evaluation, evaluate
    from fortress.engine.simulation import Simulation, run
    from fortress.search.partner.calls import (
        breed,
        spar,
        suggest_entities,
        suggest_sprites,
        surprise,
        teach,
    )
    from fortress.search.solver.solver import solve

__all__ = [
    "Bout",
    "Credit",
    "Diagnostic",
    "Evaluation",
    "FormatError",
    "Fortress",
    "Frame",
    "Lesson",
    "Simulation",
    "Solution",
    "SpriteSuggestion",
    "Suggestion",
    "Variation",
    "breed",
    "dumps",
    "evaluate",
    "load",
    "parse",
    "run",
    "solve",
    "spar",
    "suggest_entities",
    "suggest_sprites",
    "surprise",
    "teach",
]

# Imported on first use, since numba takes most of a second to load.
_ENGINE_MODULES = {
    "Evaluation": "engine.batches",
    "evaluate": "engine.batches",
    "Simulation": "engine.simulation",
    "run": "engine.simulation",
    "solve": "search.solver.solver",
    **dict.fromkeys(
        ["breed", "spar", "suggest_entities", "suggest_sprites", "surprise", "teach"],
        "search.partner.calls",
    ),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ENGINE_MODULES:
            raise AttributeError(f"module 'fortress' has no attribute {name!r}")
        return getattr(import_module(f"fortress.{_ENGINE_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

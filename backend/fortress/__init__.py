"""Tiny grid worlds whose creatures are finite-state machines.

The names below are the public Python interface, with `fortress.envs`. Other submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from fortress.engine.frames import Event, Frame, Instance, Status
from fortress.examples import example
from fortress.model.checks.diagnostics import Diagnostic, FormatError
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level, Placement, Scatter, View, blank_map
from fortress.model.lines import Comment, LineComment
from fortress.model.looks import Colour, Sprite
from fortress.model.phrases import Action, Condition, Expression, GoalTerm
from fortress.model.rules import Edge, Node, Number, Point, Rule
from fortress.search.partner.results import (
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
    from fortress.engine.stepping import Snapshot
    from fortress.experiments.datasets import Published, load_dataset
    from fortress.experiments.evolving import Evolution, evolve
    from fortress.experiments.sweeps import sweep
    from fortress.model.json_form import from_json, to_json
    from fortress.search.partner.calls import (
        breed,
        spar,
        suggest_entities,
        suggest_sprites,
        surprise,
        teach,
    )
    from fortress.search.solver.solver import solve
    from fortress.web.sharing.notebooks import show

__all__ = [
    "Action",
    "Bout",
    "Colour",
    "Comment",
    "Condition",
    "Credit",
    "Diagnostic",
    "Edge",
    "Entity",
    "Evaluation",
    "Event",
    "Evolution",
    "Expression",
    "FormatError",
    "Fortress",
    "Frame",
    "GoalTerm",
    "Instance",
    "Lesson",
    "Level",
    "LineComment",
    "Node",
    "Number",
    "Placement",
    "Point",
    "Published",
    "Rule",
    "Scatter",
    "Simulation",
    "Snapshot",
    "Solution",
    "Sprite",
    "SpriteSuggestion",
    "Status",
    "Suggestion",
    "Variation",
    "View",
    "blank_map",
    "breed",
    "dumps",
    "evaluate",
    "evolve",
    "example",
    "from_json",
    "load",
    "load_dataset",
    "parse",
    "run",
    "show",
    "solve",
    "spar",
    "suggest_entities",
    "suggest_sprites",
    "surprise",
    "sweep",
    "teach",
    "to_json",
]

# Imported on first use, since numba and Pydantic are slow to load.
_LAZY_MODULES = {
    "Evaluation": "engine.batches",
    "evaluate": "engine.batches",
    "Simulation": "engine.simulation",
    "run": "engine.simulation",
    "Snapshot": "engine.stepping",
    "from_json": "model.json_form",
    "to_json": "model.json_form",
    "solve": "search.solver.solver",
    "sweep": "experiments.sweeps",
    "Evolution": "experiments.evolving",
    "evolve": "experiments.evolving",
    "Published": "experiments.datasets",
    "load_dataset": "experiments.datasets",
    "show": "web.sharing.notebooks",
    **dict.fromkeys(
        ["breed", "spar", "suggest_entities", "suggest_sprites", "surprise", "teach"],
        "search.partner.calls",
    ),
}

if not TYPE_CHECKING:
    # Here, since the model knows nothing of pictures.
    Fortress._repr_html_ = lambda world: import_module("fortress.render.notebooks").map_in_html(
        world
    )

    def __getattr__(name: str) -> object:
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module 'fortress' has no attribute {name!r}")
        return getattr(import_module(f"fortress.{_LAZY_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

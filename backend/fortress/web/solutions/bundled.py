"""The solver's verdicts on the example games, which `scripts.example_verdicts` writes."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from fortress.search.solver.solution import Solution

FILE = Path(__file__).with_name("example_verdicts.json")


@dataclass(frozen=True)
class GameVerdicts:
    fingerprint: str
    levels: list[Solution]


FORM = TypeAdapter(dict[str, GameVerdicts])


@cache
def bundled_verdicts() -> dict[str, GameVerdicts]:
    """Each game's by its file's stem."""
    return FORM.validate_json(FILE.read_bytes())

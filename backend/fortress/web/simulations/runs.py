"""Checks what a request asks of a fortress."""

from fortress.engine.inputs import Numbers, Run
from fortress.model.fortress import Fortress, Level
from fortress.web.core.errors import invalid


def require_level(world: Fortress, level: int) -> Level:
    try:
        return world.level(level)
    except ValueError as fault:
        raise invalid(f"level: {fault}") from fault


def require_run(
    world: Fortress,
    seed: str | None,
    inputs: str | None,
    level: int,
    numbers: Numbers | None = None,
) -> Run:
    """The request's schema has already checked the keys."""
    require_level(world, level)
    try:
        return Run.of(world, seed, inputs, level, numbers)
    except ValueError as fault:
        raise invalid(f"numbers: {fault}") from fault

"""Each of these takes a worker process, and gives the lines of its answer."""

import time
from collections.abc import Iterator

from fortress.engine.inputs import resolve_seed
from fortress.model.fortress import Fortress
from fortress.search.partner.ideas import Replay
from fortress.search.partner.library import Source
from fortress.search.partner.work import Result, Work
from fortress.web.core.errors import invalid
from fortress.web.partner import schemas

Lines = Iterator[bytes]

_SECONDS_BETWEEN_LINES = 0.1


def get_ready() -> None:
    """Compiles what the partner needs, or loads what was compiled."""
    from fortress.search.partner.surprises import surprise

    work = surprise("0", 0, 0)
    while next(work) == 0:
        pass


def surprise(request: schemas.SurpriseRequest) -> Lines:
    from fortress.search.partner.surprises import surprise

    seed = resolve_seed(request.seed)
    return _lines(schemas.SurpriseUpdate, seed, surprise(seed, request.busy, request.many))


def breed(world: Fortress, request: schemas.BreedRequest) -> Lines:
    from fortress.search.partner.variations import breed

    seed = resolve_seed(request.seed)
    return _lines(schemas.BreedUpdate, seed, breed(world, seed, request.locked, request.lock_map))


def suggest(world: Fortress, request: schemas.DraftRequest, library: list[Source]) -> Lines:
    from fortress.search.partner.suggestions import suggest

    seed = resolve_seed(request.seed)
    return _lines(schemas.SuggestionUpdate, seed, suggest(world, seed, library))


def teach(world: Fortress, request: schemas.TeachRequest) -> Lines:
    from fortress.search.partner.lessons import teach

    seed, replays = resolve_seed(request.seed), [Replay(r.seed, r.inputs) for r in request.replays]
    return _lines(schemas.TeachUpdate, seed, teach(world, request.glyph, replays, seed))


def spar(world: Fortress, request: schemas.SparRequest) -> Lines:
    from fortress.search.partner.sparring import spar

    seed = resolve_seed(request.seed)
    return _lines(schemas.SparUpdate, seed, spar(world, request.glyph, request.quarry, seed))


def _lines(update: type[schemas.Update[Result]], seed: str, work: Work[Result]) -> Lines:
    def line(progress: float, result: Result | None = None) -> bytes:
        said = update(seed=seed, progress=round(progress, 2), result=result)
        return said.model_dump_json().encode() + b"\n"

    try:
        yield line(next(work))
    except ValueError as fault:
        raise invalid(f"{str(fault)[0].upper()}{str(fault)[1:]}.") from fault
    due = time.monotonic() + _SECONDS_BETWEEN_LINES
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            yield line(1, end.value)
            return
        if time.monotonic() > due:
            yield line(progress)
            due = time.monotonic() + _SECONDS_BETWEEN_LINES

"""Each function runs in a worker process, and yields the lines of a response."""

from fortress.engine.inputs import Run
from fortress.model.fortress import Fortress
from fortress.search.partner.results import Lesson
from fortress.search.partner.suggesting.library import LibraryEntry
from fortress.web.core.jobs.deadlines import within_budget
from fortress.web.core.jobs.updates import Lines, Update, lines_of
from fortress.web.partner import schemas
from fortress.work import Result, Work

MOST_CPU_SECONDS = 30


def get_ready() -> None:
    """Compiles what the partner needs, or loads what was compiled."""
    from fortress.search.partner.breeding.surprises import surprise

    work = surprise("0", 0, 0)
    while next(work) == 0:
        pass


def surprise(request: schemas.SurpriseRequest) -> Lines:
    from fortress.search.partner.breeding.surprises import surprise

    return _lines(
        schemas.SurpriseUpdate, request.seed, surprise(request.seed, request.busy, request.many)
    )


def breed(world: Fortress, request: schemas.BreedRequest) -> Lines:
    from fortress.search.partner.breeding.variations import breed

    work = breed(world, request.seed, request.locked, request.lock_map, request.level)
    return _lines(schemas.BreedUpdate, request.seed, work)


def suggest(
    world: Fortress, request: schemas.SuggestionRequest, library: list[LibraryEntry]
) -> Lines:
    from fortress.search.partner.suggesting.suggestions import suggest

    work = suggest(world, request.seed, library, missing=request.missing, level=request.level)
    return _lines(schemas.SuggestionUpdate, request.seed, work)


def teach(world: Fortress, request: schemas.TeachRequest) -> Lines:
    from fortress.search.partner.teaching.lessons import teach

    def work() -> Work[Lesson]:
        replays = [Run.replay(one.seed, one.inputs, one.level) for one in request.replays]
        return (yield from teach(world, request.glyph, replays, request.seed))

    return _lines(schemas.TeachUpdate, request.seed, work())


def spar(world: Fortress, request: schemas.SparRequest) -> Lines:
    from fortress.search.partner.movement.sparring import spar

    work = spar(world, request.glyph, request.quarry, request.seed, request.level)
    return _lines(schemas.SparUpdate, request.seed, work)


def _lines(update: type[Update[Result]], seed: str, work: Work[Result]) -> Lines:
    return lines_of(update, seed, within_budget(MOST_CPU_SECONDS, work))

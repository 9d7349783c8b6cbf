"""Each function runs in a worker process, and yields the lines of a response."""

from collections.abc import Callable
from typing import cast

from fortress.lab.settings import Species
from fortress.web.core.jobs.updates import Lines, lines_of
from fortress.web.lab import schemas
from fortress.work import Work


class TooFarError(Exception):
    """The step is far from every checkpoint."""


def record_if_near(
    record: Callable[[schemas.AnyFramesRequest], Lines], request: schemas.AnyFramesRequest
) -> Lines:
    from fortress.lab.recording import is_near

    if not is_near(request.run, request.step):
        raise TooFarError
    return record(request)


def record_tag(request: schemas.TagFramesRequest) -> Lines:
    from fortress.lab.recording import record
    from fortress.lab.tag import Tag

    work = record(Tag, request.run, request.steps, request.watch)
    return lines_of(schemas.TagUpdate, request.run.seed, work)


def record_creatures(request: schemas.CreaturesFramesRequest) -> Lines:
    from fortress.lab.creatures import Creatures
    from fortress.lab.recording import record

    work = record(Creatures, request.run, request.steps, request.watch)
    return lines_of(schemas.CreaturesUpdate, request.run.seed, work)


def collect_species(request: schemas.SpeciesRequest) -> Lines:
    from fortress.lab.creatures import Creatures
    from fortress.lab.recording import seek

    def work() -> Work[Species]:
        ecosystem = yield from seek(Creatures, request.run, request.step)
        return cast("Creatures", ecosystem).species()

    return lines_of(schemas.SpeciesUpdate, request.run.seed, work())

"""Each of these takes a worker process, and gives the lines of its answer."""

from collections.abc import Callable
from typing import cast

from fortress.lab.settings import Species
from fortress.web.core.updates import Lines, lines_of
from fortress.web.lab import schemas
from fortress.work import Work


class FarError(Exception):
    """The shot would take a long run to reach."""


def film_if_near(film: Callable[[schemas.AnyShot], Lines], shot: schemas.AnyShot) -> Lines:
    from fortress.lab.filming import is_near

    if not is_near(shot.run, shot.step):
        raise FarError
    return film(shot)


def film_tag(shot: schemas.TagShot) -> Lines:
    from fortress.lab.filming import film
    from fortress.lab.tag import Tag

    return lines_of(schemas.TagUpdate, shot.run.seed, film(Tag, shot.run, shot.steps, shot.watch))


def film_creatures(shot: schemas.CreaturesShot) -> Lines:
    from fortress.lab.creatures import Creatures
    from fortress.lab.filming import film

    work = film(Creatures, shot.run, shot.steps, shot.watch)
    return lines_of(schemas.CreaturesUpdate, shot.run.seed, work)


def collect_species(request: schemas.SpeciesRequest) -> Lines:
    from fortress.lab.creatures import Creatures
    from fortress.lab.filming import reach

    def work() -> Work[Species]:
        world = yield from reach(Creatures, request.run, request.step)
        return cast("Creatures", world).species()

    return lines_of(schemas.SpeciesUpdate, request.run.seed, work())

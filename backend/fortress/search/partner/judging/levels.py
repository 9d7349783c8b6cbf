"""The partner varies a fortress's first map, so another level is brought there for a while."""

from dataclasses import replace

from fortress.model.fortress import Fortress, Level


def swapped(world: Fortress, level: int) -> Fortress:
    """With that level's walls and instances in the place of the first's, and the other way round.

    Raises ValueError if there is no such level.
    """
    chosen = world.level(level)
    if level == 1:
        return world
    more = list(world.more_levels)
    more[level - 2] = Level(world.map, world.instances)
    return replace(world, map=chosen.map, instances=chosen.instances, more_levels=tuple(more))


def put_back(varied: Fortress, world: Fortress, level: int) -> Fortress:
    """Undoes `swapped(world, level)` in a variation of it, with the levels' names and comments."""
    if level == 1:
        return varied
    more = list(world.more_levels)
    more[level - 2] = replace(world.level(level), map=varied.map, instances=varied.instances)
    return replace(
        varied,
        map=world.map,
        instances=world.instances,
        comments=world.comments,
        more_levels=tuple(more),
    )


def on_level(world: Fortress, level: int) -> str:
    """The end of a sentence about its runs."""
    return f" on level {level}" if world.more_levels else ""

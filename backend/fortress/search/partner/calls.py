"""The partner, for programs. With no seed, each call picks one at random."""

from collections.abc import Callable, Iterable

from fortress.engine.inputs import Run, Seed, resolve_seed
from fortress.examples import load_examples
from fortress.model.edits.borrowing import read_source
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.search.partner.breeding import surprises, variations
from fortress.search.partner.movement import sparring
from fortress.search.partner.results import (
    Bout,
    Credit,
    Lesson,
    MissingRole,
    Role,
    SpriteSuggestion,
    Suggestion,
    Variation,
)
from fortress.search.partner.suggesting import sprites, suggestions
from fortress.search.partner.suggesting.library import LibraryEntry
from fortress.search.partner.teaching import lessons
from fortress.work import OnProgress, finish


def surprise(
    seed: Seed = RANDOM_SEED,
    *,
    busy: float = 0.5,
    many: float = 0.5,
    on_progress: OnProgress | None = None,
) -> list[Fortress]:
    """Evolve small worlds to start from.

    Args:
        seed: Text or an integer. The same seed gives the same result. By default, a fresh one.
        busy: How much of the cast moves, from 0 to 1.
        many: How many live there, from 0 to 1.
        on_progress: Called now and then with the share that is done, from 0 to 1.

    Returns:
        Six fortresses.

    Raises:
        ValueError: `busy` or `many` is out of range.
    """
    return finish(surprises.surprise(resolve_seed(seed), busy, many), on_progress)


def breed(
    world: Fortress,
    seed: Seed = RANDOM_SEED,
    *,
    locked: Iterable[str] = (),
    lock_map: bool = False,
    level: int = 1,
    on_progress: OnProgress | None = None,
) -> list[Variation]:
    """Make variations of a fortress, each with one change that shows in its runs.

    Args:
        world: The fortress.
        seed: Text or an integer. The same seed gives the same result. By default, a fresh one.
        locked: The glyphs of the entities that keep their rules and their places.
        lock_map: Whether the walls, and everyone's places, stay as they are.
        level: The one that is tried, and whose map may change, from 1.
        on_progress: Called now and then with the share that is done, from 0 to 1.

    Returns:
        Up to six variations.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A glyph is unknown, everything is locked, or the map is empty.
    """
    work = variations.breed(world, resolve_seed(seed), list(locked), lock_map, level)
    return finish(work, on_progress)


def suggest_entities(
    world: Fortress,
    seed: Seed = RANDOM_SEED,
    *,
    library: Iterable[Fortress] | None = None,
    level: int = 1,
    on_progress: OnProgress | None = None,
    on_missing: Callable[[Role, str], object] | None = None,
) -> list[Suggestion]:
    """Find entities that would add to a fortress: an enemy, a bystander, an item, a decoration.

    Args:
        world: The fortress.
        seed: Text or an integer. The same seed gives the same result. By default, a fresh one.
        library: The fortresses to borrow from. By default, the examples.
        level: The one that is tried, and to which the entity is added, from 1.
        on_progress: Called now and then with the share that is done, from 0 to 1.
        on_missing: Called with each role that has no suggestion, and the reason.

    Returns:
        At most one suggestion for each role, the best first.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: The cast is full, or the map is empty.
    """
    work = suggestions.suggest(
        world, resolve_seed(seed), _sources(library), missing=True, level=level
    )
    found = finish(work, on_progress)
    for one in found:
        if on_missing and isinstance(one, MissingRole):
            on_missing(one.role, one.reason)
    return [one for one in found if isinstance(one, Suggestion)]


def suggest_sprites(
    name: str,
    seed: Seed = RANDOM_SEED,
    *,
    colour: str | None = None,
    library: Iterable[Fortress] | None = None,
) -> list[SpriteSuggestion]:
    """Find sprites for an entity.

    Args:
        name: The entity's name.
        seed: Text or an integer. The same seed gives the same result. By default, a fresh one.
        colour: A name from the palette, for every other sprite that is rolled.
        library: The fortresses to borrow from. By default, the examples.

    Returns:
        Twelve suggestions: bundled ones, those of entities with a like name, and rolled ones.

    Raises:
        ValueError: The colour is unknown.
    """
    return sprites.suggest_sprites(name, colour, resolve_seed(seed), _sources(library))


def teach(
    world: Fortress,
    glyph: str,
    replays: Iterable[tuple[Seed, str] | tuple[Seed, str, int]],
    seed: Seed = RANDOM_SEED,
    *,
    on_progress: OnProgress | None = None,
) -> Lesson:
    """Learn rules that move an entity as it was played.

    Args:
        world: The fortress.
        glyph: That of the entity that was played.
        replays: The runs, each as its seed, its keys and, unless it is the first, its level.
        seed: Text or an integer. The same seed gives the same result. By default, a fresh one.
        on_progress: Called now and then with the share that is done, from 0 to 1.

    Returns:
        The lesson, with the taught fortress and how well it matches the keys.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: No key moves the entity, its keys do not step in every direction, a replay has
            no fixed seed, or there are too many keys.
    """
    runs = [Run.replay(*replay) for replay in replays]
    return finish(lessons.teach(world, glyph, runs, resolve_seed(seed)), on_progress)


def spar(
    world: Fortress,
    glyph: str,
    seed: Seed = RANDOM_SEED,
    *,
    quarry: str | None = None,
    level: int = 1,
    on_progress: OnProgress | None = None,
) -> Bout:
    """Evolve how an entity moves, to catch more of another or to live longer.

    Args:
        world: The fortress.
        glyph: That of the entity.
        seed: Text or an integer. The same seed gives the same result. By default, a fresh one.
        quarry: The glyph of the entity to catch. With none, the aim is to survive.
        level: The one that is tried, from 1.
        on_progress: Called now and then with the share that is done, from 0 to 1.

    Returns:
        The bout. If nothing better was found, its fortress is the one that was given.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A glyph is unknown, or the entity is a player, never appears or cannot move.
    """
    return finish(sparring.spar(world, glyph, quarry, resolve_seed(seed), level), on_progress)


def _sources(library: Iterable[Fortress] | None) -> list[LibraryEntry]:
    """A fortress that was downloaded names itself as its parent."""
    worlds = load_examples().values() if library is None else library
    sources = ((world, *read_source(world.parent)) for world in worlds)
    return [
        LibraryEntry.of(world, Credit(world.name, fortress_id), revision=revision)
        for world, fortress_id, revision in sources
    ]

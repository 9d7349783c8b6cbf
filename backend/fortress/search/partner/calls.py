"""The partner, for programs. With no seed, each call picks one at random."""

from collections.abc import Callable, Iterable

from fortress.engine.inputs import Seed, resolve_seed
from fortress.examples import load_examples
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.search.partner import lessons, sparring, sprites, suggestions, surprises, variations
from fortress.search.partner.ideas import (
    Bout,
    Credit,
    Lesson,
    MissingRole,
    Replay,
    Role,
    SpriteSuggestion,
    Suggestion,
    Variation,
)
from fortress.search.partner.library import Source
from fortress.work import OnProgress, finish


def surprise(
    seed: Seed = RANDOM_SEED,
    *,
    busy: float = 0.5,
    many: float = 0.5,
    on_progress: OnProgress | None = None,
) -> list[Fortress]:
    """Six small evolved worlds. `busy` and `many` are from 0 to 1."""
    return finish(surprises.surprise(resolve_seed(seed), busy, many), on_progress)


def breed(
    world: Fortress,
    seed: Seed = RANDOM_SEED,
    *,
    locked: Iterable[str] = (),
    lock_map: bool = False,
    on_progress: OnProgress | None = None,
) -> list[Variation]:
    """Up to six variations. The entities whose glyphs are `locked` stay as and where they are."""
    return finish(variations.breed(world, resolve_seed(seed), list(locked), lock_map), on_progress)


def suggest_entities(
    world: Fortress,
    seed: Seed = RANDOM_SEED,
    *,
    library: Iterable[Fortress] | None = None,
    on_progress: OnProgress | None = None,
    on_missing: Callable[[Role, str], object] | None = None,
) -> list[Suggestion]:
    """The best newcomer for each role. It may borrow from `library`, by default the examples.

    `on_missing` is called with each role that has none, and the reason.
    """
    work = suggestions.suggest(world, resolve_seed(seed), _sources(library), missing=True)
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
    """Twelve: those of like names in `library`, by default the examples, and then rolled ones."""
    return sprites.suggest_sprites(name, colour, resolve_seed(seed), _sources(library))


def teach(
    world: Fortress,
    glyph: str,
    replays: Iterable[tuple[Seed, str]],
    seed: Seed = RANDOM_SEED,
    *,
    on_progress: OnProgress | None = None,
) -> Lesson:
    """Learn to move an entity as it was played. Each replay is a seed and its keys."""
    runs = [Replay(str(run_seed), keys) for run_seed, keys in replays]
    return finish(lessons.teach(world, glyph, runs, resolve_seed(seed)), on_progress)


def spar(
    world: Fortress,
    glyph: str,
    seed: Seed = RANDOM_SEED,
    *,
    quarry: str | None = None,
    on_progress: OnProgress | None = None,
) -> Bout:
    """Evolve an entity to catch more of the `quarry`, a glyph, or with none to live longer."""
    return finish(sparring.spar(world, glyph, quarry, resolve_seed(seed)), on_progress)


def _sources(library: Iterable[Fortress] | None) -> list[Source]:
    """A fortress that was downloaded names itself as its parent."""
    worlds = load_examples().values() if library is None else library
    return [Source.of(world, Credit(world.name, world.parent)) for world in worlds]

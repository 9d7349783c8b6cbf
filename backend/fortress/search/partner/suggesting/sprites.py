"""Sprites for an entity: the library's, its namesakes', and generated and rolled ones."""

import random
from collections.abc import Iterable
from typing import TYPE_CHECKING

from fortress.engine.inputs import initial_stream, seeded_random
from fortress.model.looks import Sprite
from fortress.model.vocabulary import AUTOMATIC_COLOURS, LIMITS, PALETTE
from fortress.search.partner.results import OFFERED, SpriteSuggestion
from fortress.search.partner.suggesting.library import LibraryEntry, likeness
from fortress.search.partner.suggesting.matching import drawings_for, is_in_library
from fortress.sprites.drawings import Drawing

if TYPE_CHECKING:
    from fortress.sprites.generator import Generator

# The left half of each build: in tenths, how likely each pixel is to be part of the body.
_BUILDS = (
    ("0335", "0599", "2999", "3999", "5999", "4899", "1664", "2552"),  # a beast
    ("0059", "0399", "0399", "2599", "6699", "3399", "0094", "0490"),  # a figure
    ("5102", "8535", "9899", "5899", "2599", "5899", "6635", "2103"),  # a flier
    ("0026", "0479", "3899", "5999", "2699", "0319", "0209", "0369"),  # a plant
)
_FROM_THE_LIBRARY = 4
_GENERATED = 5
_SIDE = LIMITS.sprite_side


def suggest_sprites(
    name: str,
    colour: str | None,
    seed: str,
    library: Iterable[LibraryEntry],
    generator: "Generator | None" = None,
) -> list[SpriteSuggestion]:
    if colour is not None and colour not in PALETTE:
        raise ValueError(f"colour must be one of {', '.join(PALETTE)}")
    namesakes: dict[Sprite, SpriteSuggestion] = {}
    for cast, credit in library:
        for one in cast:
            if one.sprite and likeness(name, one.name):
                found = SpriteSuggestion(one.sprite, one.name, one.origin, credit, "published")
                namesakes.setdefault(one.sprite, found)
    drawings, generated = drawings_for(name)[:_FROM_THE_LIBRARY], []
    if generator and name.strip() and not is_in_library(name):
        drawings = _with_nearest(drawings, generator.nearest(name, _FROM_THE_LIBRARY))
        generated = generator.draw(name, _GENERATED, initial_stream(seed))
    drawn = [SpriteSuggestion(one.sprite, one.name, source="library") for one in drawings]
    for offer in drawn:
        namesakes.pop(offer.sprite, None)
    published = sorted(namesakes.values(), key=lambda found: -likeness(name, found.name))
    made = [SpriteSuggestion(sprite, source="generated") for sprite in generated]
    best = [*drawn, *published[: min(OFFERED, 2 * OFFERED - len(drawn) - len(made))], *made]
    rng = seeded_random(seed)
    rolled = (
        _rolled(rng, None if number % 2 else colour) for number in range(2 * OFFERED - len(best))
    )
    return [*best, *map(SpriteSuggestion, rolled)]


def _with_nearest(by_words: list[Drawing], by_meaning: list[Drawing]) -> list[Drawing]:
    """The words' best two lead, since they may have been painted."""
    chosen: dict[str, Drawing] = {}
    for one in (*by_words[:2], *by_meaning):
        chosen.setdefault(one.name, one)
    return [*chosen.values()][:_FROM_THE_LIBRARY]


def _rolled(rng: random.Random, colour: str | None) -> Sprite:
    body = colour or rng.choice(AUTOMATIC_COLOURS)
    trim = rng.choice([other for other in AUTOMATIC_COLOURS if other != body])
    build = rng.choice(_BUILDS)
    filled = {
        (x, y)
        for y, row in enumerate(build)
        for x, tenths in enumerate(row)
        if rng.randrange(9) < int(tenths)
    }
    # A pixel on its own reads as dirt.
    half = [(x, y) for x, y in sorted(filled) if {(x + 1, y), (x, y - 1), (x, y + 1)} & filled]
    stripe = rng.randrange(4, _SIDE)
    inks = {(x, y): "2" if y == stripe or (x == 0 and rng.random() < 0.5) else "1" for x, y in half}
    if build is not _BUILDS[-1]:
        inks[2, rng.choice((2, 3) if build is _BUILDS[0] else (2,))] = "3"  # an eye
    rows = ("".join(inks.get((x, y), ".") for x in range(_SIDE // 2)) for y in range(_SIDE))
    return Sprite(
        (body, trim, "white" if body == "black" else "black"), tuple(r + r[::-1] for r in rows)
    )

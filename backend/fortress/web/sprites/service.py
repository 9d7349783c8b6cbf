"""Keeps the site's sprite generator, and finds what it may learn from."""

from collections.abc import Iterator
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from fortress.extras import SPRITE_MODULES, has_modules
from fortress.model.looks import Sprite
from fortress.web.core.identifiers import new_id
from fortress.web.fortresses.lists import IN_THE_GALLERY
from fortress.web.fortresses.tables import Publication
from fortress.web.sprites.tables import StoredGenerator

if TYPE_CHECKING:
    from fortress.sprites.generator import Generator

VERSION = 1
MOST_SPRITES = 5000
_MOST_FORTRESSES = 10_000
_loading = Lock()


def listed_sprites(database: Session) -> list[tuple[str, Sprite]]:
    """Each with its entity's name, once, from the best liked of the gallery's fortresses."""
    found: dict[tuple[str, Sprite], None] = {}
    for pair in _named_sprites(database):
        found[pair] = None
        if len(found) == MOST_SPRITES:
            break
    return [*found]


def store_generator(database: Session, generator: "Generator") -> None:
    encoder = generator.encoder
    database.execute(delete(StoredGenerator))
    files = {"encoder": encoder.network, "tokenizer": encoder.tokenizer}
    database.add(
        StoredGenerator(id=new_id(), version=VERSION, weights=generator.weights(), **files)
    )


def forget_generator(database: Session) -> None:
    database.execute(delete(StoredGenerator))


def find_generator(database: Session) -> "Generator | None":
    """None until one has been trained, or if this process lacks the extra that runs it."""
    stored = database.scalar(select(StoredGenerator.id).filter_by(version=VERSION))
    if stored is None or not has_modules(*SPRITE_MODULES):
        return None
    with _loading:
        return _load(stored, database)


def _named_sprites(database: Session) -> Iterator[tuple[str, Sprite]]:
    best = select(Publication.serial).where(IN_THE_GALLERY).limit(_MOST_FORTRESSES)
    best = best.order_by(Publication.likes.desc(), Publication.serial.desc())
    for serial in database.scalars(best).all():  # singly, since one may be large
        definition = select(Publication.definition).filter_by(serial=serial).where(IN_THE_GALLERY)
        for world in database.scalars(definition):
            yield from ((one.name, one.sprite) for one in world.entities if one.name and one.sprite)


@cached(LRUCache(1), key=lambda stored, _: stored)
def _load(stored: str, database: Session) -> "Generator | None":
    from fortress.sprites.encoder import Encoder
    from fortress.sprites.generator import Generator

    row = database.get(StoredGenerator, stored)
    if row is None:  # it has just been trained again
        return None
    return Generator.of(Encoder(row.encoder, row.tokenizer), row.weights)

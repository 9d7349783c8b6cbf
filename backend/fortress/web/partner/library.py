"""The published fortresses that the partner may borrow from."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from fortress.search.partner import results
from fortress.search.partner.suggesting.library import LibraryEntry, name_keys
from fortress.web.accounts.tables import User
from fortress.web.fortresses.credits import CURRENT_BORROWER
from fortress.web.fortresses.lists import IN_THE_GALLERY
from fortress.web.fortresses.tables import Credit, NameKey, Publication

_RELATED = 30
_LIKED = 15
_MOST_KEYS = 200
_LARGEST_DEFINITION = 100_000  # characters; reading a larger one would hold the answer up


def library_for(database: Session, names: Iterable[str]) -> list[LibraryEntry]:
    """Those with most entities of like names, and the best liked.

    The oldest come first, and what was borrowed is left out, so that credit goes to a first maker.
    """
    public = select(Publication.serial).where(IN_THE_GALLERY)
    related = (
        public.join(NameKey)
        .where(NameKey.key.in_(name_keys(names)[:_MOST_KEYS]))
        .group_by(Publication.serial)
        .order_by(func.count().desc(), Publication.likes.desc(), Publication.serial)
    )
    liked = public.order_by(Publication.likes.desc(), Publication.serial.desc())
    serials = [*database.scalars(related.limit(_RELATED)), *database.scalars(liked.limit(_LIKED))]
    borrowed = defaultdict(list)
    credits = select(Credit).join(Publication, CURRENT_BORROWER)
    for credit in database.scalars(credits.where(Credit.fortress_serial.in_(serials))):
        borrowed[credit.fortress_serial].append(credit.entity)
    rows = database.execute(
        select(
            Publication.serial,
            Publication.definition,
            Publication.name,
            Publication.id,
            Publication.revision,
            User.username,
        )
        .join(User, User.serial == Publication.author_serial)
        .where(
            Publication.serial.in_(serials),
            func.length(Publication.definition) <= _LARGEST_DEFINITION,
        )
        .order_by(Publication.serial)
    )
    return [
        LibraryEntry.of(definition, results.Credit(name, id_, author), borrowed[serial], revision)
        for serial, definition, name, id_, revision, author in rows
    ]

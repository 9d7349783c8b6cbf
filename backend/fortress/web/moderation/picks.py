"""The fortresses that moderators have picked for the front page."""

from http import HTTPStatus

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from fortress.web.core.clock import now
from fortress.web.core.errors import SiteError
from fortress.web.fortresses import queries
from fortress.web.fortresses.tables import Publication

MOST_PICKS = 8

_PICKED = Publication.picked_at.is_not(None)
_SURPLUS = (
    select(Publication.serial)
    .where(_PICKED)
    .order_by(Publication.public.desc(), Publication.picked_at.desc())
    .offset(MOST_PICKS)
)


def pick(database: Session, fortress_id: str, seen_revision: int | None) -> None:
    """On a full shelf it takes the place of one that is out of sight, or else of the oldest."""
    publication = queries.require_any(database, fortress_id)
    queries.lock(database, publication)
    if not publication.public or publication.superseded:
        raise SiteError(HTTPStatus.CONFLICT, "Only a fortress in the gallery can be picked.")
    if seen_revision not in (None, publication.revision):
        detail = "Its maker has updated it meanwhile. Look at it again before you pick it."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    publication.picked_at = now()
    database.flush()
    surplus = Publication.serial.in_(database.scalars(_SURPLUS).all())
    database.execute(update(Publication).where(surplus).values(picked_at=None))


def unpick(database: Session, fortress_id: str) -> None:
    queries.require_any(database, fortress_id).picked_at = None

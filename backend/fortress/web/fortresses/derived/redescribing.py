"""Brings the stored descriptions up to date, as the site starts."""

from sqlalchemy import Integer, bindparam, select, tuple_, update
from sqlalchemy.orm import Session

from fortress.web.fortresses.derived.descriptions import VERSION, describe
from fortress.web.fortresses.queries import STORED_JSON
from fortress.web.fortresses.snapshots import BATCH, parse_definition
from fortress.web.fortresses.tables import Revision

_PLACE = tuple_(Revision.fortress_serial, Revision.number)
_GIVEN_PLACE = tuple_(bindparam("serial", type_=Integer), bindparam("revision", type_=Integer))
_STALE = (
    select(Revision.fortress_serial, Revision.number, STORED_JSON)
    .where(Revision.description_version != VERSION, _PLACE > _GIVEN_PLACE)
    .order_by(Revision.fortress_serial, Revision.number)
    .limit(BATCH)
)
_REDESCRIBE = update(Revision).where(_PLACE == _GIVEN_PLACE).values(description_version=VERSION)


def update_descriptions(database: Session) -> None:
    """Those that another release wrote, or did not write."""
    connection = database.connection()
    last = {"serial": 0, "revision": 0}
    while batch := connection.execute(_STALE, last).all():
        described = []
        for serial, revision, stored in batch:
            last = {"serial": serial, "revision": revision}
            described.append({**last, "description": describe(parse_definition(stored))})
        connection.execute(_REDESCRIBE, described)

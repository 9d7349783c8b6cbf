"""A fortress's revisions as its pages list them, the newest first."""

from sqlalchemy import Boolean, Integer, bindparam, or_

from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.callers import Caller
from fortress.web.fortresses import history, queries
from fortress.web.fortresses.schemas import RevisionSummary
from fortress.web.fortresses.tables import Revision

_NEWEST = (
    prepared(history.SUMMARIES)
    .where(Revision.fortress_serial == bindparam("serial"))
    .where(Revision.number <= bindparam("last"))
    .where(or_(Revision.review == "shown", bindparam("sees_all", type_=Boolean)))
    .order_by(None)
    .order_by(Revision.number.desc())
    .limit(bindparam("most", type_=Integer))
)
_PAST_ANY = 1_000_000


def newest_revisions(
    reader: Reader, row: AnyRow, caller: Caller, most: int, last: int | None = None
) -> list[RevisionSummary]:
    sees_all = queries.sees_unshown(caller, row)
    values = {"serial": row.serial, "last": last or _PAST_ANY, "sees_all": sees_all, "most": most}
    rows = reader.rows(_NEWEST, **values)
    return [history.summarise(one._mapping, sees_all=sees_all) for one in rows]

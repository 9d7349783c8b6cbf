"""How much an account may keep."""

from datetime import timedelta
from http import HTTPStatus

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from fortress.web.core.errors import SiteError
from fortress.web.drafts.tables import Draft

MOST_DRAFTS = 1000
MOST_BYTES = 100 * 2**20  # compressed, with the deleted ones
KEPT_WHEN_DELETED = timedelta(days=30)

_BLOCK = 4096


def size_in_blocks(content: bytes) -> int:
    """Rounded up, so that few saves make a draft grow, and only those need to add up the rest."""
    return -(-len(content) // _BLOCK) * _BLOCK


def require_place(database: Session, user_serial: int) -> None:
    live = select(func.count()).where(Draft.user_serial == user_serial, Draft.deleted_at.is_(None))
    if database.scalars(live).one() >= MOST_DRAFTS:
        raise _full(f"An account holds at most {MOST_DRAFTS:,} drafts. Delete one first.")


def require_room(database: Session, user_serial: int, growth: int) -> None:
    used = select(func.coalesce(func.sum(Draft.size), 0)).where(Draft.user_serial == user_serial)
    if growth > 0 and database.scalars(used).one() + growth > MOST_BYTES:
        raise _full(
            f"An account holds at most {MOST_BYTES // 2**20} MiB of drafts, with the deleted ones."
            " Delete some for good first."
        )


def _full(detail: str) -> SiteError:
    """Not 409, which tells a client that its revision is stale."""
    return SiteError(HTTPStatus.FORBIDDEN, detail)

from http import HTTPStatus

from fastapi import APIRouter
from sqlalchemy import select

from fortress.web.core.database.full_disk import DISK_FULL, is_disk_full
from fortress.web.core.database.transactions import Database
from fortress.web.core.errors import SiteError

router = APIRouter(tags=["health"])


@router.get("/healthz")
def check_health(database: Database) -> dict[str, str]:
    """Answers 200 when the database does, and has room on its disk."""
    database.execute(select(1))
    if is_disk_full(database):
        raise SiteError(HTTPStatus.SERVICE_UNAVAILABLE, DISK_FULL)
    return {"status": "ok"}

from fastapi import APIRouter
from sqlalchemy import select

from fortress.web.core.database.transactions import Database

router = APIRouter(tags=["health"])


@router.get("/healthz")
def check_health(database: Database) -> dict[str, str]:
    """Answers 200 when the database does."""
    database.execute(select(1))
    return {"status": "ok"}

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fortress.text import dumps
from fortress.web.core.database import Database
from fortress.web.core.pages import render
from fortress.web.fortresses import queries

router = APIRouter(include_in_schema=False)

_STARTER = Path(__file__).with_name("starter.txt").read_text(encoding="utf-8")


@router.get("/studio")
def studio(database: Database, remix: str | None = None) -> HTMLResponse:
    if remix is None:
        return render("studio/studio.html", data={"text": _STARTER, "parent": None})
    details = queries.details(database, queries.require(database, remix))
    parent = {"id": details.id, "name": details.name}
    return render("studio/studio.html", data={"text": dumps(details.fortress), "parent": parent})

from datetime import timedelta
from typing import NamedTuple

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from sqlalchemy.orm import Session

from fortress.render.svg import draw_entity
from fortress.web.backpack import service
from fortress.web.backpack.items import StoredItem, size_of
from fortress.web.core.clock import now
from fortress.web.core.http.callers import Anyone
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses.schemas import Summary

router = APIRouter(include_in_schema=False)

_UNDO_OFFERED = timedelta(minutes=10)


class _Card(NamedTuple):
    id: str
    label: str
    picture: Markup
    source: Summary | None


@router.get("/backpack")
async def backpack_page(request: Request, steps: InSteps, caller: Anyone) -> HTMLResponse:
    """The drawer on other pages shows a part of this one."""

    def read(database: Session) -> tuple[list[StoredItem], list[StoredItem]]:
        if not caller.account:
            return [], []
        taken_out = service.taken_out(database, caller.account, now() - _UNDO_OFFERED)
        return service.contents(database, caller.account), taken_out

    items, taken_out = await steps.in_transaction(read)
    return await run_in_threadpool(
        render,
        request,
        "backpack/backpack.html",
        items=await steps.compute(size_of(items), _cards, items),
        capacity=service.CAPACITY,
        taken_out=await steps.compute(size_of(taken_out), _cards, taken_out),
    )


def _cards(items: list[StoredItem]) -> list[_Card]:
    cards = []
    for item in items:
        entity = item.entity_file().entities[0]
        picture = Markup(draw_entity(entity, entity.colour or ""))
        cards.append(_Card(item.id, entity.label, picture, item.source))
    return cards

"""Starting maps, each drawn once. A browser must ask before it shows one again.

Cards take theirs from style sheets, since a request for each would cost far more than their page.
"""

import re
from collections.abc import Sequence
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import bindparam, select

from fortress.render.svg import draw_start
from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow, reader_of
from fortress.web.core.database.short_work import short_read
from fortress.web.core.errors import invalid
from fortress.web.core.http.callers import caller_of
from fortress.web.core.http.compression import encode
from fortress.web.core.http.responses import RevalidatedResponse, image_response
from fortress.web.core.identifiers import is_id
from fortress.web.core.jobs.retries import compute
from fortress.web.fortresses import queries
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.routes import FortressId, Pinned
from fortress.web.fortresses.snapshots import parse_definition, size_as_text
from fortress.web.fortresses.tables import Publication
from fortress.web.simulations.runs import require_level
from fortress.web.simulations.schemas import LevelNumber

router = APIRouter(include_in_schema=False)

_PER_SHEET = 40
_SEVERAL = (
    select(Publication.id, *queries.ACCESS_COLUMNS)
    .where(Publication.id.in_(bindparam("ids")))
    .order_by(Publication.serial)
)
# What would end a quoted string in CSS, or mean something else in an address.
_UNSAFE = re.compile(r"[^ -~]|[%#'\\]")


def sheet_addresses(items: Sequence[AnyRow]) -> list[str]:
    ids = [item.id for item in items]
    batches = (ids[start : start + _PER_SHEET] for start in range(0, len(ids), _PER_SHEET))
    return [f"/thumbnails.css?ids={'.'.join(batch)}" for batch in batches]


@router.get("/thumbnails.css")
@short_read
def thumbnail_sheet(request: Request, ids: Annotated[str, Query()] = "") -> Response:
    """It leaves out those that the caller may not see."""
    wanted = list(filter(is_id, ids.split(".")))
    if len(wanted) > _PER_SHEET:
        raise invalid(f"ids: a sheet has at most {_PER_SHEET}")
    reader, caller = reader_of(request), caller_of(request)
    rules = (
        _thumbnail_rule(Definition.of(request, row), row.id)
        for row in reader.rows(_SEVERAL, ids=wanted)
        if queries.may_see(caller, row)
    )
    body, headers = encode(request, rules)
    return RevalidatedResponse(body, headers, "text/css")


@router.get("/f/{id}/map.svg")
@short_read
def starting_map(
    request: Request,
    fortress_id: FortressId,
    level: LevelNumber = 1,
    view: bool = False,
    revision: Pinned = None,
) -> Response:
    reader = reader_of(request)
    row = queries.require_row(reader, queries.ACCESS, fortress_id, caller_of(request), revision)
    picture = _map(Definition.of(request, row), level, view)
    return image_response(picture, "image/svg+xml")


@cached_by_content(16)
def _thumbnail_rule(definition: Definition, fortress_id: str) -> str:
    picture = _UNSAFE.sub(lambda found: quote(found[0]), _picture(definition, 1, True))
    image = f"url('data:image/svg+xml,{picture}')"
    return f'[data-preview="{fortress_id}"] .screen{{background-image:{image}}}\n'


@cached_by_content(8)
def _map(definition: Definition, level: int, view: bool) -> str:
    return _picture(definition, level, view)


def _picture(definition: Definition, level: int, view: bool) -> str:
    stored = definition.read_json()
    return compute(size_as_text(stored), _draw, stored, level, view)


def _draw(stored: str, level: int, view: bool) -> str:
    world = parse_definition(stored)
    require_level(world, level)
    return draw_start(world, level=level, view=view)

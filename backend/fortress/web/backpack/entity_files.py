"""Makes, compares and lends entity files. Each of these may be slow, and needs no database."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import quote, tidy_glyph
from fortress.model.edits.borrowing import Borrowed, borrow, spell_origin, with_companions
from fortress.model.fortress import Fortress
from fortress.model.json_form import to_json_text
from fortress.web.backpack.schemas import BorrowRequest, NewItem
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable, valid
from fortress.web.core.errors import invalid
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.fortresses.credits import with_named_origins, without_origins
from fortress.web.fortresses.snapshots import parse_definition


class Source(NamedTuple):
    """A published fortress."""

    id: str
    revision: int
    definition: str
    origins: Mapping[int, str]  # also those that are out of sight


def from_request(body: Unread[NewItem]) -> NewItem | str:
    """The entity file as JSON, unless that is to come from a published fortress."""
    request = body.read()
    if request.fortress_id is not None:
        return request
    fortress = valid(FortressInput(text=request.text, fortress=request.fortress))
    return _entity_file(fortress, request.glyph)


def from_source(source: Source, glyph: str) -> str:
    """What was itself borrowed stays credited to its first maker."""
    fortress = parse_definition(source.definition)
    places = range(len(fortress.entities))
    own = {place: spell_origin(source.id, source.revision, place) for place in places}
    return _entity_file(with_named_origins(fortress, {**own, **source.origins}), glyph)


def find_same(entity_file: str, others: Mapping[str, str]) -> str | None:
    """The key of one that differs from it at most in its origins."""
    wanted = _bare(entity_file)
    return next((key for key, other in others.items() if _bare(other) == wanted), None)


def borrow_into(entity_file: Fortress, request: BorrowRequest) -> Borrowed:
    into = runnable(FortressInput(fortress=request.into))
    try:
        borrowed = borrow(into, entity_file, request.bindings)
    except ValueError as fault:
        raise invalid(f"bindings: {fault}") from fault
    return replace(borrowed, fortress=runnable(FortressInput(fortress=borrowed.fortress)))


def _entity_file(fortress: Fortress, typed_glyph: str) -> str:
    glyph = tidy_glyph(typed_glyph)
    if glyph not in fortress.labels():
        raise invalid(f"glyph: no entity there has the glyph {quote(glyph)}")
    return to_json_text(with_companions(fortress, glyph))


def _bare(entity_file: str) -> Fortress:
    return without_origins(parse_definition(entity_file))

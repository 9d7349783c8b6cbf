from collections.abc import Sequence

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from fortress.web.accounts import users
from fortress.web.browsing import punctuation
from fortress.web.browsing.cards import cards
from fortress.web.browsing.front import front_page
from fortress.web.browsing.pictures import sheet_addresses
from fortress.web.browsing.profiles import profile_of
from fortress.web.core.database.reading import AnyRow, reader_of
from fortress.web.core.database.short_work import short_read
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.paging import Paged
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import claims, lists
from fortress.web.fortresses.schemas import Search
from fortress.web.search.service import makers, search

router = APIRouter(include_in_schema=False)
router.include_router(punctuation.router)


@router.get("/")
@short_read
def gallery(request: Request) -> HTMLResponse:
    reader = reader_of(request)
    if not request.query_params.keys() & Search.model_fields:
        return render(request, "browsing/front.html", shelves=front_page(reader))
    wanted = _search_in(request)
    page = search(reader, wanted)
    named = [] if wanted.cursor else makers(reader, wanted.q)
    return _render_cards(
        request, "browsing/gallery.html", page.items, page=page, wanted=wanted, makers=named
    )


def _search_in(request: Request) -> Search:
    """As a parameter of the route, it would take a tenth of the page's time."""
    try:
        return Search.model_validate(dict(request.query_params))
    except ValidationError as failure:
        faults = [fault | {"loc": ("query", *fault["loc"])} for fault in failure.errors()]
        raise RequestValidationError(faults) from None


@router.get("/u/{username}")
@short_read
def profile_page(request: Request, caller: Anyone, username: str, paging: Paged) -> Response:
    reader = reader_of(request)
    account = caller.account
    own = account is not None and users.folded(account.username) == users.folded(username)
    with reader.session() as database:
        meant = users.meant_by_link(database, username)
        if meant and users.folded(meant.username) != users.folded(username):
            return punctuation.redirect(request, f"u/{meant.username}")
        user = users.require(database, username, even_banned=own or caller.moderates)
        profile = profile_of(database, user)
    # A moderator sees what is held or hidden, but what is unlisted only by its link.
    page = lists.made_by(reader, user.serial, paging, unlisted=own, unshown=own or caller.moderates)
    return _render_cards(
        request,
        "browsing/profile.html",
        page.items,
        profile=profile,
        page=page,
        moderation={"banned": user.banned} if caller.moderates and not user.moderator else None,
        paging=paging,
        own=own,
        unclaimed=own and claims.any_unclaimed(reader, caller),
    )


def _render_cards(
    request: Request, template: str, shown: Sequence[AnyRow], **context: object
) -> HTMLResponse:
    sheets = sheet_addresses(shown)
    return render(request, template, cards=cards, thumbnail_sheets=sheets, **context)

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from fortress.web.accounts import users
from fortress.web.browsing import punctuation
from fortress.web.browsing.front import front_page
from fortress.web.browsing.profiles import profile_of
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.page_cache import allow_caching
from fortress.web.core.http.paging import Paged
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import claims, lists
from fortress.web.fortresses.schemas import Search

router = APIRouter(include_in_schema=False)
router.include_router(punctuation.router)


@router.get("/")
def gallery(
    request: Request, database: Database, wanted: Annotated[Search, Query()]
) -> HTMLResponse:
    allow_caching(request)
    if request.query_params.keys() & Search.model_fields:
        page = lists.search(database, wanted)
        return render(request, "browsing/gallery.html", page=page, wanted=wanted)
    return render(request, "browsing/front.html", front=front_page(database), wanted=wanted)


@router.get("/u/{username}")
def profile_page(
    request: Request, database: Database, caller: Anyone, username: str, paging: Paged
) -> Response:
    meant = users.meant_by_link(database, username)
    if meant and users.folded(meant.username) != users.folded(username):
        return punctuation.redirect(request, f"u/{meant.username}")
    account = caller.account
    own = account is not None and users.folded(account.username) == users.folded(username)
    user = users.require(database, username, even_banned=own or caller.moderates)
    return render(
        request,
        "browsing/profile.html",
        profile=profile_of(database, user),
        # A moderator sees what is held or hidden, but what is unlisted only by its link.
        page=lists.made_by(
            database, user.serial, paging, unlisted=own, unshown=own or caller.moderates
        ),
        moderation={"banned": user.banned} if caller.moderates and not user.moderator else None,
        paging=paging,
        own=own,
        unclaimed=own and claims.any_unclaimed(database, caller),
    )

import re
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.accounts import service, tokens, users
from fortress.web.core.database.reading import Reader, Reading
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Caller, SignedIn
from fortress.web.core.http.paging import Paging
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import claims

router = APIRouter(include_in_schema=False)


async def _next_url(wanted: Annotated[str, Query(alias="next")] = "/") -> str:
    """Only ever a page of this site."""
    return wanted if re.fullmatch(r"/(?!/)[!-\[\]-~]*", wanted) else "/"


NextUrl = Annotated[str, Depends(_next_url)]


def _after_signing_in(reader: Reader, caller: Caller, back: str) -> str:
    return f"/claim?{urlencode({'next': back})}" if claims.any_unclaimed(reader, caller) else back


@router.get("/sign-in")
def sign_in_page(request: Request, reader: Reading, caller: Anyone, back: NextUrl) -> HTMLResponse:
    onward = _after_signing_in(reader, caller, back)
    return render(request, "accounts/sign-in.html", back=back, onward=onward)


@router.get("/register")
def registration_page(
    request: Request, reader: Reading, caller: Anyone, back: NextUrl
) -> HTMLResponse:
    onward = _after_signing_in(reader, caller, back)
    return render(request, "accounts/register.html", back=back, onward=onward)


@router.get("/claim")
def claim_page(
    request: Request, reader: Reading, caller: Anyone, _: SignedIn, back: NextUrl
) -> HTMLResponse:
    work = claims.unclaimed(reader, caller, Paging())
    return render(request, "accounts/claim.html", work=work, back=back)


@router.get("/recover")
def recovery_page(request: Request) -> HTMLResponse:
    return render(request, "accounts/recover.html")


@router.get("/new-password")
def new_password_page(request: Request, reader: Reading, caller: Anyone) -> HTMLResponse:
    onward = _after_signing_in(reader, caller, "/account")
    return render(request, "accounts/new-password.html", onward=onward)


@router.get("/account")
def account_page(request: Request, database: Database, account: SignedIn) -> HTMLResponse:
    me = service.describe(users.require(database, account.username, even_banned=True))
    api_tokens = tokens.list_api_tokens(database, account, Paging()).items
    return render(request, "accounts/account.html", me=me, tokens=api_tokens)

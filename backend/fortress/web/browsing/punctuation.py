"""Leads a link that took a full stop or a bracket along from its sentence to the page it meant."""

from http import HTTPStatus
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse
from starlette.convertors import PathConvertor, register_url_convertor

from fortress.web.core.identifiers import without_punctuation

router = APIRouter(include_in_schema=False)


class _Punctuated(PathConvertor):
    # A username may itself end so, which only the profile page can tell.
    regex = r"(?!api/|static/|u/[^/]+$).*(?:[^\w/]|_)"


register_url_convertor("punctuated", _Punctuated())


@router.get("/{path:punctuated}")
def drop_punctuation(request: Request, path: str) -> RedirectResponse:
    return redirect(request, without_punctuation(path))


def redirect(request: Request, path: str) -> RedirectResponse:
    # After a second slash, the browser would read the name of another site.
    address = "/" + quote(path.lstrip("/"))
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{address}?{query}" if query else address, HTTPStatus.FOUND)

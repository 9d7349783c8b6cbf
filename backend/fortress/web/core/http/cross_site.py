"""Keeps other sites' pages from acting with a visitor's cookies."""

from http import HTTPStatus
from urllib.parse import urlsplit

from fastapi import Request

from fortress.web.core.errors import SiteError
from fortress.web.core.settings import settings_of


def refuse_cross_site(request: Request) -> None:
    if request.method not in ("GET", "HEAD", "OPTIONS") and _is_cross_site(request):
        raise SiteError(HTTPStatus.FORBIDDEN, "This request came from another site's page.")


def _is_cross_site(request: Request) -> bool:
    """A browser sends one of these headers, and no page can forge them. A script sends neither."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    ours = request.headers.get("host"), urlsplit(settings_of(request).base_url or "").netloc
    return origin is not None and (origin.partition("://")[2] or "null") not in ours

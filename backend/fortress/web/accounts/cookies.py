from datetime import timedelta

from fastapi import Request, Response

from fortress.web.core.settings import is_secure

SIGN_IN = "fortress_sign_in"
VISITOR = "fortress_visitor"


def set_cookie(
    request: Request, response: Response, name: str, token: str, lifetime: timedelta
) -> None:
    response.headers.append("set-cookie", cookie_header(request, name, token, lifetime))


def cookie_header(request: Request, name: str, token: str, lifetime: timedelta) -> str:
    """A token needs no quoting, and `http.cookies` is too slow for every page."""
    seconds = int(lifetime.total_seconds())
    secure = "; Secure" if is_secure(request) else ""
    return f"{name}={token}; HttpOnly; Max-Age={seconds}; Path=/; SameSite=lax{secure}"

from datetime import timedelta

from fastapi import Request, Response

from fortress.web.core.settings import base_url_of

SIGN_IN = "fortress_sign_in"
VISITOR = "fortress_visitor"


def set_cookie(
    request: Request, response: Response, name: str, value: str, lifetime: timedelta
) -> None:
    secure = base_url_of(request).startswith("https:")
    seconds = int(lifetime.total_seconds())
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")

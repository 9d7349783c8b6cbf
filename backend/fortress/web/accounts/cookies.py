from datetime import timedelta

from fastapi import Request, Response

from fortress.web.core.settings import is_secure

SIGN_IN = "fortress_sign_in"
VISITOR = "fortress_visitor"


def set_cookie(
    request: Request, response: Response, name: str, value: str, lifetime: timedelta
) -> None:
    secure = is_secure(request)
    seconds = int(lifetime.total_seconds())
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")

"""Responses that are pictures, files to save, or JSON that is already written."""

import hashlib
import re
from functools import cache
from urllib.parse import quote

from fastapi import Response
from pydantic import TypeAdapter
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

_LOADS_NOTHING = {"Content-Security-Policy": "default-src 'none'"}


class RevalidatedResponse(Response):
    """A browser keeps it, but asks before each use, since a fortress may be hidden at any time."""

    def __init__(self, body: bytes, headers: dict[str, str], media_type: str) -> None:
        # Weak, since it stays the same if the body is then compressed.
        tag = f'W/"{hashlib.sha256(body).hexdigest()[:32]}"'
        self._keeping = {"Cache-Control": "private, no-cache", "ETag": tag, **_LOADS_NOTHING}
        super().__init__(body, headers=headers | self._keeping, media_type=media_type)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._keeping["ETag"] in Headers(scope=scope).get("if-none-match", ""):
            await Response(None, 304, self._keeping)(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)


def image_response(content: str | bytes, media_type: str) -> Response:
    body = content.encode() if isinstance(content, str) else content
    return RevalidatedResponse(body, {}, media_type)


def json_response(value: object) -> Response:
    """Of a model or a dataclass, as FastAPI would write it."""
    kind: type = type(value)
    return Response(_adapter(kind).dump_json(value), media_type="application/json")


@cache
def _adapter(kind: type) -> TypeAdapter[object]:
    return TypeAdapter(kind)


def attachment(name: str, extension: str) -> dict[str, str]:
    """The headers that make an answer a file to save, named after any text."""
    stem = "-".join(re.findall(r"\w+", name)) or "fortress"
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{extension}"}

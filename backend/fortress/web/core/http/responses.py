"""Responses that are pictures, files to save, or JSON that is already written."""

import re
from functools import cache
from urllib.parse import quote

from fastapi import Response
from pydantic import TypeAdapter


def image_response(content: str | bytes, media_type: str) -> Response:
    # Not for long, and in no shared cache, since its fortress may be hidden at any time.
    headers = {
        "Cache-Control": "private, max-age=3600",
        "Content-Security-Policy": "default-src 'none'",
    }
    return Response(content, headers=headers, media_type=media_type)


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

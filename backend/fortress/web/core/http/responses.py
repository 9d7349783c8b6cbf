"""Responses that are pictures, files to save, or JSON that is already written."""

import re
from urllib.parse import quote

from fastapi import Response
from pydantic import BaseModel


def image_response(content: str | bytes, media_type: str) -> Response:
    # Not for long, and in no shared cache, since its fortress may be hidden at any time.
    headers = {
        "Cache-Control": "private, max-age=3600",
        "Content-Security-Policy": "default-src 'none'",
    }
    return Response(content, headers=headers, media_type=media_type)


def json_response(model: BaseModel) -> Response:
    return Response(model.model_dump_json(), media_type="application/json")


def attachment(name: str, extension: str) -> dict[str, str]:
    """The headers that make an answer a file to save, named after any text."""
    stem = "-".join(re.findall(r"\w+", name)) or "fortress"
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{extension}"}

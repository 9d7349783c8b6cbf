"""Responses that are pictures, or files to save."""

import re
from urllib.parse import quote

from fastapi import Response


def image_response(content: str | bytes, media_type: str) -> Response:
    # Not for long, and in no shared cache, since its fortress may be hidden at any time.
    headers = {
        "Cache-Control": "private, max-age=3600",
        "Content-Security-Policy": "default-src 'none'",
    }
    return Response(content, headers=headers, media_type=media_type)


def attachment(name: str, extension: str) -> dict[str, str]:
    """The headers that make an answer a file to save, named after any text."""
    stem = "-".join(re.findall(r"\w+", name)) or "fortress"
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{extension}"}

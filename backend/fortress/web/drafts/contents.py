"""A draft's content is stored as compressed JSON. No fortress is ever built from it here."""

import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from fastapi import Response
from pydantic_core import to_json
from sqlalchemy import RowMapping

from fortress.model.characters import printable
from fortress.web.core.errors import invalid
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.identifiers import is_id
from fortress.web.core.jobs.chores import is_small
from fortress.web.core.jobs.pool import Arguments, Result
from fortress.web.core.jobs.steps import Steps
from fortress.web.drafts.schemas import DraftContent, DraftSave

_FORMAT = b"\x01"  # then four bytes for the length of the JSON, and then its zlib
_LONGEST_NAME = 120
_NAME_LINE = re.compile(r"^name:(.*)", re.MULTILINE)
# Plain JSON is about this much quicker to work on than a fortress of its size.
_EASE = 8


@dataclass(frozen=True)
class Packed:
    """A save, ready to be stored."""

    revision: int
    name: str
    marks: list[str]
    content: bytes
    published_id: str | None = None


@dataclass(frozen=True)
class Stored:
    """A draft or an earlier state, ready to be sent."""

    summary: dict[str, object]
    content: bytes

    @classmethod
    def of(cls, row: RowMapping) -> Self:
        summary = dict(row)
        return cls(summary, summary.pop("content"))

    @property
    def size(self) -> int:
        return int.from_bytes(self.content[1:5])

    def as_json(self) -> bytes:
        fields = zlib.decompress(self.content[5:])
        return to_json(self.summary).removesuffix(b"}") + b"," + fields.removeprefix(b"{")


def pack(body: Unread[DraftSave]) -> Packed:
    save = body.read()
    fields = {name: getattr(save, name) for name in DraftContent.model_fields}
    try:
        # In ASCII, which can also hold half of a surrogate pair.
        plain = json.dumps(fields, separators=(",", ":"), allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise invalid("The draft holds a number or a nesting that JSON cannot carry.") from None
    content = _FORMAT + len(plain).to_bytes(4) + zlib.compress(plain)
    return Packed(save.revision, _name_of(save), save.marks, content, _published_id(save))


def as_response(stored: Stored) -> Response:
    return Response(stored.as_json(), media_type="application/json")


async def work_on(
    steps: Steps, size: int, work: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """A usual draft takes less time than handing it to a thread would. A large one is a chore."""
    if is_small(size // _EASE):
        return work(*arguments)
    return await steps.chores.run(work, *arguments)


def _published_id(save: DraftSave) -> str | None:
    claimed = (save.published or {}).get("id")
    return claimed if isinstance(claimed, str) and is_id(claimed) else None


def _name_of(save: DraftSave) -> str:
    name = save.name or (save.fortress or {}).get("name")
    if not isinstance(name, str):
        line = _NAME_LINE.search(save.text or "")
        name = line[1] if line else ""
    return printable(name.strip()[:_LONGEST_NAME])

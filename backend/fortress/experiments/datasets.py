"""Reads the open data set."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fortress.model.fortress import Fortress
from fortress.model.json_form import from_json

VERSION = 1

Record = dict[str, Any]
# What the first release left out, and what a fortress that is no remix has.
_USUAL: Record = {"revision": 1, "tags": (), "parent_id": None, "parent_revision": None}


class Published(NamedTuple):
    """A fortress of the open data set, and what the site says of it."""

    fortress: Fortress
    record: Record


def load_dataset(path: str | os.PathLike[str]) -> Iterator[Published]:
    """Read the open data set, as `fortress export` and the site's download give it.

    Args:
        path: The file of JSON Lines.

    Returns:
        Each fortress with its record, one at a time. A remix's record has its `parent_id`.

    Raises:
        ValueError: The file is no such data set, is damaged, or is from a newer release.
    """
    if str(path).startswith(("http://", "https://")):
        raise ValueError("load_dataset reads a file: download this first, and give its path")
    waiting: Published | None = None
    for number, record in _records(Path(path)):
        try:
            if record["type"] == "fortress":
                following = _published(record)
            elif record["type"] == "remix" and waiting:
                waiting.record["parent_id"] = record["parent_id"]
                waiting.record["parent_revision"] = record.get("parent_revision", 1)
        except (KeyError, TypeError, ValueError) as fault:
            raise ValueError(f"{path}, line {number}: this record is damaged: {fault}") from fault
        if record["type"] == "fortress":
            if waiting:
                yield waiting
            waiting = following
    if waiting:
        yield waiting


def _published(record: Record) -> Published:
    facts = {name: value for name, value in record.items() if name not in ("type", "fortress")}
    facts |= {name: usual for name, usual in _USUAL.items() if name not in facts}
    return Published(from_json(record["fortress"]), facts | {"tags": [*facts["tags"]]})


def _records(path: Path) -> Iterator[tuple[int, Record]]:
    """Those after the head, each with its line's number."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = ((number, line) for number, line in enumerate(file, 1) if line.strip())
            _check_head(path, _parsed(next(lines, (1, ""))[1]))
            for number, line in lines:
                if (record := _parsed(line)) is None:
                    raise ValueError(f"{path}, line {number}: this record is cut off or damaged")
                yield number, record
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not text in UTF-8: unpack it, or save it as that") from None


def _parsed(line: str) -> Record | None:
    try:
        record = json.loads(line)
    except json.JSONDecodeError:
        return None
    return record if isinstance(record, dict) and "type" in record else None


def _check_head(path: Path, head: Record | None) -> None:
    version = head.get("version") if head and head["type"] == "dataset" else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(f"{path} was made by a newer release: upgrade amorphous-fortress")
    if version != VERSION:
        raise ValueError(f"{path} is not the open data set, which fortress export writes")

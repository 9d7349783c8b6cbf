"""Reads the replay that comes with a comment, as player/timeline/replay.ts reads a link's."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from fortress.engine.inputs import AUTOPILOT_KEY, KEYS, check_slider, check_start
from fortress.model.characters import first_control
from fortress.model.vocabulary import LIMITS
from fortress.web.core.errors import SiteError, invalid
from fortress.web.fortresses.snapshots import parse_definition

LONGEST_REPLAY = 10_000

_MOST_TICKS = 1_000_000  # as in the browser
_LINK = re.compile(
    r"(?:(?:https?://)?[^/?#\s]+)?/f/(?P<id>\w+)(?:/play|/embed)?/?(?:\?(?P<query>[^#]*))?"
)
# What a sentence leaves on it. A link ends in its version, so no key is taken for a full stop.
_AROUND_A_LINK = re.compile(r"""^[<("']+|(?<=&replay=[0-9])\W+$""")
_KEY = rf"[{KEYS}{AUTOPILOT_KEY}]([0-9]{{0,7}})"
_NUMBER = r"[^.]+\.-?[0-9]{1,10}"
# The parts that are kept. Not `by`, which would let anyone say whose run it is.
_FORMS = {
    "seed": rf".{{1,{LIMITS.seed}}}",
    "keys": f"(?:{_KEY})*",
    "tick": "[0-9]{1,7}",
    "hinted": "1",
    "level": "[1-9][0-9]{0,3}",
    "start": _NUMBER,
    "set": rf"[0-9]{{1,7}}\.{_NUMBER}",
    "replay": "[12]",
}
_NEEDED = {"seed", "tick", "replay"}
_REPEATABLE = {"start", "set"}


class Pasted(NamedTuple):
    fragment: str
    revision: int | None  # None if only the fragment was given


class Moment(NamedTuple):
    level: int
    tick: int


def read_pasted(pasted: str, fortress_id: str) -> Pasted:
    """Of a whole link, only the revision and the parts of the fragment are kept."""
    address, _, fragment = _AROUND_A_LINK.sub("", pasted).rpartition("#")
    if _LINK.fullmatch(fragment):
        raise invalid("replay: this link has no run in it. In Share, choose This moment.")
    revision = _revision_in(address, fortress_id) if address else None
    parts = [(name, value) for name, value in _parts_of(fragment) if name in _FORMS]
    _check_parts(parts)
    spelt = urlencode(parts)
    if len(spelt) > LONGEST_REPLAY:
        raise invalid(f"replay: it may have at most {LONGEST_REPLAY:,} characters")
    return Pasted(spelt, revision)


def check_suits(fragment: str, definition: str) -> None:
    """Raises unless the fortress has its level, and numbers that take its starts and settings."""
    world = parse_definition(definition)
    parts = _parts_of(fragment)
    starts = [value.split(".") for name, value in parts if name == "start"]
    settings = [value.split(".") for name, value in parts if name == "set"]
    unknown = {fields[-2] for fields in starts + settings} - {one.name for one in world.numbers}
    if unknown:
        raise invalid("replay: it sets a number that this fortress lacks")
    try:
        for name, value in starts:
            check_start(world, name, int(value))
        for _, name, value in settings:
            check_slider(world, name, int(value))
        world.level(moment_of(fragment).level)
    except ValueError as fault:
        raise invalid(f"replay: {fault}") from fault


def moment_of(fragment: str) -> Moment:
    parts = dict(_parts_of(fragment))
    return Moment(int(parts.get("level", 1)), int(parts["tick"]))


def _parts_of(fragment: str) -> list[tuple[str, str]]:
    return parse_qsl(fragment, keep_blank_values=True)


def _revision_in(address: str, fortress_id: str) -> int:
    link = _LINK.fullmatch(address)
    if link is None or link["id"] != fortress_id:
        raise invalid("replay: this is not a link to this fortress")
    revision = dict(parse_qsl(link["query"] or "")).get("revision", "1")
    if not re.fullmatch("[1-9][0-9]{0,8}", revision):
        raise _damaged()
    return int(revision)


def _check_parts(parts: list[tuple[str, str]]) -> None:
    single = [name for name, _ in parts if name not in _REPEATABLE]
    if len(single) > len(set(single)) or not _NEEDED.issubset(single):
        raise _damaged()
    if any(first_control(value) or not re.fullmatch(_FORMS[name], value) for name, value in parts):
        raise _damaged()
    values = dict(parts)
    keys = sum(int(count or 1) for count in re.findall(_KEY, values.get("keys", "")))
    if max(keys, int(values["tick"])) > _MOST_TICKS:
        raise _damaged()


def _damaged() -> SiteError:
    return invalid("replay: this is not a replay link, or it is cut off or damaged")

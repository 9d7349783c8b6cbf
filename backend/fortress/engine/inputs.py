"""What a run takes besides its fortress: a seed, keys, and a number of ticks."""

import hashlib
import operator
import random
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, SupportsIndex

from fortress.model.characters import quote
from fortress.model.fortress import RANDOM_SEED, Fortress

Seed = str | SupportsIndex
Numbers = Mapping[str, SupportsIndex]

KEYS = "UDLR.X"  # the last is the action key
AUTOPILOT_KEY = "A"  # in a replay, a tick that was left to autopilot
MOST_TICKS = 2**63 - 1

_STATES = 2**64
_FRESH_SEEDS = 10**9  # few enough digits to read out and type back


class Setting(NamedTuple):
    """A watcher set a slider, just after this tick."""

    tick: int
    name: str
    value: int


@dataclass(frozen=True)
class Run:
    """All that decides a run, besides its fortress."""

    seed: str  # as `resolve_seed` gives it
    keys: str | None = None  # as `read_keys` gives them; with none, it is on autopilot
    level: int = 1
    starts: tuple[tuple[str, int], ...] = ()  # for world numbers, in place of their own
    settings: tuple[Setting, ...] = ()  # in the order of their ticks

    @classmethod
    def of(
        cls,
        world: Fortress,
        seed: Seed | None = None,
        inputs: str | None = None,
        level: int = 1,
        numbers: Numbers | None = None,
        settings: Iterable[tuple[int, str, int]] = (),
    ) -> Self:
        """From what a caller gave. Raises ValueError on whatever does not suit the fortress."""
        world.level(level)
        starts = tuple(check_start(world, *start) for start in (numbers or {}).items())
        checked = [_check_setting(world, setting) for setting in settings]
        checked.sort(key=lambda setting: setting.tick)
        keys = None if inputs is None else read_keys(inputs)
        return cls(
            resolve_seed(world.seed if seed is None else seed),
            keys,
            int(level),
            starts,
            tuple(checked),
        )

    @classmethod
    def replay(cls, seed: Seed, inputs: str, level: int = 1) -> Self:
        """One that was played. Raises ValueError if the seed would be picked afresh."""
        if isinstance(seed, str) and seed.strip() in ("", RANDOM_SEED):
            raise ValueError("a replay needs the very seed that it was played with")
        return cls(resolve_seed(seed), read_keys(inputs), level)


def _check_setting(world: Fortress, setting: tuple[int, str, int]) -> Setting:
    match setting:
        case (SupportsIndex() as tick, str() as name, value):
            return Setting(check_ticks(tick), *check_slider(world, name, value))
    raise ValueError(
        'settings is a list of (tick, name, value), as in [(10, "speed", 5)];'
        ' to start a number at a value, pass numbers={"speed": 5}'
    )


def check_start(world: Fortress, name: str, value: SupportsIndex) -> tuple[str, int]:
    """The world number's name as it is declared, and a value that is within its range."""
    number = world.number(name)
    least, most = number.bounds
    if not isinstance(value, SupportsIndex) or not least <= operator.index(value) <= most:
        raise ValueError(f"{number.name} takes a whole number from {least:,} to {most:,}")
    return number.name, operator.index(value)


def check_slider(world: Fortress, name: str, value: SupportsIndex) -> tuple[str, int]:
    if not world.number(name).slider:
        raise ValueError(
            f"{world.number(name).name} has no slider, so it cannot be set during a run"
        )
    return check_start(world, name, value)


def keys_for(world: Fortress) -> str:
    """Those that it tells apart: without the action key, unless it asks for that."""
    is_asked = any(phrase.place_name in ("action", "any") for _, phrase in world.walk())
    return KEYS if is_asked else KEYS[:-1]


def resolve_seed(seed: Seed) -> str:
    """The seed as tidy text, or a fresh one if it asks for that."""
    if not isinstance(seed, str):
        return str(operator.index(seed))
    text = unicodedata.normalize("NFC", seed).strip(" \t\r\n")
    return str(secrets.randbelow(_FRESH_SEEDS)) if text in ("", RANDOM_SEED) else text


def initial_stream(seed: str) -> int:
    """The state that a resolved seed gives the random stream."""
    digits = seed.lstrip("0") or "0"
    if digits.isascii() and digits.isdigit() and len(digits) <= 20 and int(digits) < _STATES:
        return int(digits)
    return int.from_bytes(hashlib.sha256(seed.encode()).digest()[:8])


def stream_for(seed: Seed) -> int:
    """The same for a seed as it was given. Most are small integers, which need no spelling out."""
    if type(seed) is int and 0 <= seed < _STATES:
        return seed
    return initial_stream(resolve_seed(seed))


def seeded_random(seed: str) -> random.Random:
    return random.Random(initial_stream(seed))


def read_keys(typed: str) -> str:
    """Keys in capitals, without white space. Raises ValueError on anything that is not a key."""
    keys = "".join(typed.split()).upper()
    for position, key in enumerate(keys, start=1):
        if key not in KEYS + AUTOPILOT_KEY:
            raise ValueError(f'key {position} is {quote(key)}: use U, D, L, R, X, or "." to skip')
    return keys


def check_ticks(ticks: int) -> int:
    if not 0 <= operator.index(ticks) <= MOST_TICKS:
        raise ValueError(f"ticks must be from 0 to {MOST_TICKS:,}")
    return int(ticks)

"""The authors' YAML configuration. The defaults are the set-up of their first paper."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Self

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from yaml.reader import Reader

from fortress.model.characters import glyph_fault, printable, quote, tidy_glyph
from fortress.model.vocabulary import ACTIONS, CONDITIONS, LIMITS
from fortress.text.fences import unfenced

# Genomes hold numbers in 16 bits.
_LARGEST_N = 10_000
_NOT_YAML = "this is not YAML (a glyph such as @ needs quotes)"

# The papers' searches keep to version 1.
_ACTIONS = [name for name, word in ACTIONS.items() if word.version == 1]
_CONDITIONS = [name for name, word in CONDITIONS.items() if word.version == 1]


def _distinct(words: Iterable[str], known: Iterable[str], what: str) -> tuple[str, ...]:
    for word in words:
        if word not in known:
            raise ValueError(f"unknown {what} {quote(word)}: use one of {', '.join(known)}")
    return tuple(dict.fromkeys(words))


def _glyphs(typed: tuple[str, ...]) -> tuple[str, ...]:
    glyphs = tuple(dict.fromkeys(map(tidy_glyph, typed)))
    if fault := next(filter(None, map(glyph_fault, glyphs)), None):
        raise ValueError(fault)
    return glyphs


def _rising(bounds: tuple[int, int]) -> tuple[int, int]:
    if bounds[0] > bounds[1]:
        raise ValueError("write the smaller number first")
    return bounds


Actions = Annotated[tuple[str, ...], AfterValidator(lambda x: _distinct(x, _ACTIONS, "action"))]
Conditions = Annotated[
    tuple[str, ...],
    Field(min_length=1),
    AfterValidator(lambda words: _distinct(words, _CONDITIONS, "condition")),
]
Glyphs = Annotated[
    tuple[str, ...], Field(min_length=1, max_length=LIMITS.entities), AfterValidator(_glyphs)
]
Side = Annotated[int, Field(ge=LIMITS.smallest_side, le=LIMITS.largest_side)]
Ticks = Annotated[int, Field(ge=1, le=_LARGEST_N)]
Reach = Annotated[int, Field(ge=0, le=_LARGEST_N)]


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    seed: str = Field(default="any", max_length=LIMITS.seed)
    character: Glyphs = tuple("@$&+;!><XO*^MDS")
    # Null leaves it to the search, since the two papers differ.
    action_space: Actions | None = None
    edge_conditions: Conditions = ("none", "touch", "step", "within", "nextTo")
    step_range: Annotated[tuple[Ticks, Ticks], AfterValidator(_rising)] = (1, 10)
    prox_range: Annotated[tuple[Reach, Reach], AfterValidator(_rising)] = (1, 10)
    width: Side = 15
    height: Side = 8
    pop_perc: float = Field(default=0.25, gt=0, le=1)
    inactive_limit: int = Field(default=20, ge=1, le=LIMITS.inactive_limit)

    sim_speed: float = Field(default=0.25, ge=0, le=60)  # seconds a tick
    min_view: bool = False
    save_log: bool = False
    log_file: str = "LOGS/log_[<SEED>].txt"
    min_log: int = Field(default=10, ge=0)

    @model_validator(mode="after")
    def _has_something_to_do(self) -> Self:
        if self.action_space is not None and not set(self.action_space) - {"idle"}:
            raise ValueError("action_space needs an action besides idle")
        return self

    @property
    def chosen_seed(self) -> str:
        """As a fortress would have it, where empty asks for a fresh one."""
        return "" if self.seed.lower() == "any" else self.seed


def read_config(source: bytes) -> Config:
    """Raises ValueError, with a message that names the cause."""
    if len(source) > LIMITS.text_bytes:
        raise ValueError("a configuration is at most 1 MiB")
    try:
        text = source.decode(Reader(source).encoding)
        return Config.model_validate(_read_yaml(unfenced(text)) or {})
    except (yaml.YAMLError, RecursionError) as fault:
        raise ValueError(
            printable(" ".join(f"{_NOT_YAML}: {fault}".replace('"<unicode string>", ', "").split()))
        ) from None
    except ValidationError as faults:
        first = faults.errors(include_input=False)[0]
        key = str(first["loc"][0]) if first["loc"] else ""
        if first["type"] == "extra_forbidden":
            known = ", ".join(Config.model_fields)
            raise ValueError(f"unknown key {quote(key)}: use one of {known}") from None
        if first["type"] == "model_type":
            raise ValueError('a configuration has lines such as "width: 15"') from None
        cause = first["msg"].removeprefix("Value error, ")
        raise ValueError(printable(f"{key}: {cause}" if key else cause)) from None


def _read_yaml(source: str) -> object:
    """With every value as text, so that the seed 010 is not taken for 8."""
    top = yaml.compose(source, yaml.BaseLoader)
    keys = [str(key.value) for key, _ in top.value] if isinstance(top, yaml.MappingNode) else []
    if repeated := [key for key, count in Counter(keys).items() if count > 1]:
        raise ValueError(f"{quote(repeated[0])} is set twice: keep one")
    return yaml.load(source, yaml.BaseLoader)

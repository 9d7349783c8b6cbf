"""The JSON form. Whatever was stored as JSON comes back in through `from_json`."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from fortress.model.checks.diagnostics import FormatError, capped, error, grouped
from fortress.model.checks.validation import find_errors, refuse_version
from fortress.model.fortress import Fortress

_FORM = TypeAdapter(Fortress)


def from_json(form: Mapping[str, Any] | str | bytes, *, check: bool = True) -> Fortress:
    """Read a fortress from its JSON form. A field that is left out takes its default.

    Args:
        form: A dictionary, as `to_json` and the REST API give, or the JSON text of one.
        check: If false, only the form's shape is checked, and not that the fortress is valid.

    Returns:
        The fortress.

    Raises:
        FormatError: It is not such a form, it has errors, or a newer release made it.
    """
    text = form if isinstance(form, str | bytes) else json.dumps(dict(form))
    try:
        world = _FORM.validate_json(text, strict=True)
    except ValidationError as invalid:
        refuse_newer(_parsed(text))
        faults = (error("bad-form", fault["loc"], fault["msg"]) for fault in invalid.errors())
        raise FormatError(grouped(faults)) from None
    if refusal := refuse_version(world.version):
        raise FormatError([refusal])
    if check and (errors := grouped(capped(find_errors(world)))):
        raise FormatError(errors)
    return world


def to_json(world: Fortress) -> dict[str, Any]:
    """Give a fortress in its JSON form.

    Args:
        world: The fortress.

    Returns:
        A dictionary of plain values, for `json.dumps`, the REST API or `from_json`.
    """
    form: dict[str, Any] = _FORM.dump_python(world, mode="json")
    return form


def to_json_text(world: Fortress) -> str:
    """The JSON form as compact text."""
    return _FORM.dump_json(world).decode()


def refuse_newer(form: object) -> None:
    """A newer release may have added fields, which are then no sign of damage."""
    version = form.get("version") if isinstance(form, dict) else None
    if isinstance(version, int) and (refusal := refuse_version(version)):
        raise FormatError([refusal])


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None

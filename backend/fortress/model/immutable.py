"""What the parts of a fortress share."""

import operator
from dataclasses import field
from functools import partial
from typing import ClassVar, TypeVar

Default = TypeVar("Default")

# For a field's metadata: the JSON form leaves it out while it is empty.
OMITTED_IF_EMPTY = {"exclude_if": operator.not_}


def optional(default: Default) -> Default:
    """A field that is given by name, and that the JSON form leaves out while it has its default."""
    return field(
        default=default, kw_only=True, metadata={"exclude_if": partial(operator.eq, default)}
    )


class Immutable:
    __slots__ = ()
    # Read by the web layer's Pydantic, which this package does not import.
    __pydantic_config__: ClassVar = {
        "extra": "forbid",
        "json_schema_serialization_defaults_required": True,
    }

    def _settle(self, field: str, value: object) -> None:
        object.__setattr__(self, field, value)

    def _settle_tuples(self, *fields: str) -> None:
        """A caller may give lists, but a value must not change, and must equal its copy."""
        for name in fields:
            value = getattr(self, name)
            if type(value) is not tuple:
                self._settle(name, tuple(value))

"""What the parts of a fortress share."""

import operator
from typing import ClassVar

# For a field's metadata: the JSON form leaves it out while it is empty.
OMITTED_IF_EMPTY = {"exclude_if": operator.not_}


class Value:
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
        for field in fields:
            value = getattr(self, field)
            if type(value) is not tuple:
                self._settle(field, tuple(value))

"""Reads the table's forms, which have roles for glyphs and the usual names for numbers."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from fortress.model.rules import Edge, Node, Number, Rule

Row = dict[str, Any]

read_node = TypeAdapter(Node).validate_python
read_edge = TypeAdapter(Edge).validate_python
read_rule = TypeAdapter(Rule).validate_python
read_number = TypeAdapter(Number).validate_python


def bound(form: Row, glyphs: Mapping[str, str], names: Mapping[str, str]) -> Row:
    """With this fortress's glyphs and names, at any depth."""
    replacements = {
        "target": glyphs,
        "place": {f"to {role}": f"to {glyph}" for role, glyph in glyphs.items()},
        "number": names,
    }

    def bind(field: str, value: Any) -> Any:  # noqa: ANN401
        if isinstance(value, dict):
            return bound(value, glyphs, names)
        if isinstance(value, list):
            return [bind(field, one) for one in value]
        return replacements.get(field, {}).get(value, value)

    return {field: bind(field, value) for field, value in form.items()}

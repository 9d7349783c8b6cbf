"""The parts of a fortress's pages that follow from its definition. Each is rendered once."""

import sys
from types import SimpleNamespace
from typing import NamedTuple

from markupsafe import Markup
from pydantic_core import from_json, to_json

from fortress.model.edits.borrowing import spell_origin, spell_source
from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.pages.rendering import Part, render_part
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.derived.descriptions import Description, Facts

Rows = tuple[AnyRow, ...]
Borrowers = tuple[Rows, ...]  # of each entity


class Label(NamedTuple):
    """What a fortress's row says of it."""

    id: str
    revision: int
    latest_revision: int
    name: str
    notes: str
    nameable: bool

    @classmethod
    def of(cls, row: AnyRow) -> "Label":
        return cls(row.id, row.revision, row.latest_revision, row.name, row.notes, row.nameable)


class Parts(NamedTuple):
    data: Markup
    rules: Markup  # how it starts, who lives there, and its levels
    facts: Facts
    fingerprints: list[str]

    def size(self) -> int:
        texts = self.data, self.rules, *self.facts.goals.values(), *self.fingerprints
        return sum(map(sys.getsizeof, texts))


@cached_by_content(24, Parts.size)
def page_parts(definition: Definition, label: Label, sources: Rows, borrowers: Borrowers) -> Parts:
    return definition.apply(_page_parts, label, sources, borrowers)


@cached_by_content(12)
def player_data(definition: Definition, label: Label, sources: Rows) -> Markup:
    """The element that the player starts from, with the fortress as it is downloaded."""
    return definition.apply(_player_data, label, sources)


def _page_parts(
    stored: str, description: Description, label: Label, sources: Rows, borrowers: Borrowers
) -> Parts:
    rules = render_part(
        "browsing/rules.html",
        details=SimpleNamespace(**label._asdict(), fortress=description.facts),
        description=description,
        sources={row.entity: row for row in sources},
        borrowers=borrowers,
    )
    data = _player_data(stored, description, label, sources)
    return Parts(data, rules, description.facts, description.fingerprints)


def _player_data(stored: str, description: Description, label: Label, sources: Rows) -> Markup:
    parent = spell_source(label.id, label.revision) if label.nameable else ""
    form = from_json(stored) | {"name": label.name, "notes": label.notes, "parent": parent}
    for row in sources:
        origin = spell_origin(row.id, row.revision, row.source_entity)
        form["entities"][row.entity]["origin"] = origin
    data = {
        "fortress": form,
        "id": label.id,
        "revision": label.revision,
        "latest_revision": label.latest_revision,
        "levels": description.fingerprints or None,
    }
    # Only a "<" can end a script element.
    safe = to_json(data).decode().replace("<", r"\u003c")
    return Part(f'<script type="application/json" id="page-data">{safe}</script>')

"""A list of fortresses as cards. It is rendered again only when one of its own rows changes."""

from collections.abc import Sequence
from html import escape
from operator import itemgetter
from typing import Any

from markupsafe import Markup
from pydantic_core import from_json

from fortress.web.core.caches import cached_by_content, twice_its_size
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.pages.rendering import render_part
from fortress.web.fortresses.lists import LISTED

_SHOWN = (
    *("id", "name", "author", "parent_id", "playable", "listed", "review"),
    *("plays", "likes", "remixes", "names_json"),
)
_PLAYABLE = _SHOWN.index("playable")
_shown_of = itemgetter(*map(LISTED.selected_columns.keys().index, _SHOWN))


def cards(items: Sequence[AnyRow], label: str = "Fortresses", credited: bool = True) -> Markup:
    """A shelf of examples has one author, so its cards need not be `credited`."""
    # Plain tuples are compared several times faster than rows.
    return _render(tuple(map(_shown_of, items)), label, credited)


@cached_by_content(8, twice_its_size)
def _render(rows: tuple[tuple[Any, ...], ...], label: str, credited: bool) -> Markup:
    return render_part(
        "browsing/cards.html",
        items=[(*row[:-1], _cast(row[-1])) for row in rows],
        label=label,
        credited=credited,
        marks_games=credited or not all(row[_PLAYABLE] for row in rows),
    )


def _cast(names_json: str) -> str:
    """As HTML. No name has a line break in it."""
    names = escape("\n".join(from_json(names_json)))
    return names and "<bdi>" + names.replace("\n", "</bdi> · <bdi>") + "</bdi>"

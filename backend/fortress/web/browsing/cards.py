"""A list of fortresses as cards. It is rendered again only when one of its own rows changes."""

import json
import sys
from collections.abc import Sequence
from operator import itemgetter

from markupsafe import Markup

from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.pages.rendering import render_part
from fortress.web.fortresses.lists import LISTED

_SHOWN = (
    *("id", "name", "author", "parent_id", "playable", "listed", "review"),
    *("plays", "likes", "remixes", "names_json"),
)
_shown_of = itemgetter(*map(LISTED.selected_columns.keys().index, _SHOWN))


def cards(items: Sequence[AnyRow], label: str = "Fortresses", credited: bool = True) -> Markup:
    """A shelf of examples has one author, so its cards need not be `credited`."""
    # Plain tuples are compared several times faster than rows.
    return _render(tuple(map(_shown_of, items)), label, credited)


# The rows in its key take about as much room as it does.
@cached_by_content(8, lambda html: 2 * sys.getsizeof(html))
def _render(rows: tuple[tuple[object, ...], ...], label: str, credited: bool) -> Markup:
    items = [dict(zip(_SHOWN, row, strict=True)) for row in rows]
    for item in items:
        item["cast"] = "\n".join(json.loads(str(item["names_json"])))
    return render_part("browsing/cards.html", items=items, label=label, credited=credited)

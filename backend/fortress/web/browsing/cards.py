"""A list of fortresses as cards. It is rendered again only when one of its own rows changes."""

import json
import sys

from markupsafe import Markup

from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.pages.rendering import render_part


# The rows in its key take about as much room as it does.
@cached_by_content(8, lambda html: 2 * sys.getsizeof(html))
def cards(items: tuple[AnyRow, ...], label: str = "Fortresses", credited: bool = True) -> Markup:
    """A shelf of examples has one author, so its cards need not be `credited`."""
    # Jinja2 reads a dictionary's items much faster than a row's attributes.
    values = [{**row._asdict(), "entity_names": json.loads(row.names_json)} for row in items]
    return render_part("browsing/cards.html", items=values, label=label, credited=credited)

"""What the front page shows. No fortress is on it twice."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from markupsafe import Markup
from sqlalchemy import literal_column, select, union_all

from fortress import examples
from fortress.web.browsing.cards import cards
from fortress.web.browsing.pictures import sheet_addresses
from fortress.web.core.caches import cached_by_content, twice_its_size
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.pages.rendering import render_part
from fortress.web.fortresses import lists
from fortress.web.fortresses.schemas import Search
from fortress.web.fortresses.tables import Publication

_STEMS = examples.shelves()
_SHOWCASE_SHELF = "Living worlds"
_NEWEST = 12
_UNPICKED = Publication.picked_at.is_(None)
# Not a parameter, since PostgreSQL would then plan the statement each time.
_IS_EXAMPLE = Publication.example > literal_column("''")
_SHELVED = lists.LISTED.add_columns(
    Publication.serial, Publication.example, Publication.picked_at
).where(lists.IN_THE_GALLERY)
_BY_PEOPLE = (
    _SHELVED.where(Publication.example.is_(None), _UNPICKED)
    .order_by(Publication.serial.desc())
    .limit(literal_column(str(_NEWEST + 1)))
    .subquery()
)
_ALL = prepared(
    union_all(
        _SHELVED.where(_IS_EXAMPLE, _UNPICKED), _SHELVED.where(~_UNPICKED), select(_BY_PEOPLE)
    )
)


@dataclass(frozen=True)
class FrontPage:
    showcase: AnyRow | None  # it runs at the top
    first_game: AnyRow | None
    picks: tuple[AnyRow, ...]  # the moderators', latest first
    shelves: dict[str, tuple[AnyRow, ...]]  # of examples, by title
    newest: lists.Listing  # of all the rest

    @property
    def on_cards(self) -> list[AnyRow]:
        shelves = self.picks, *self.shelves.values(), self.newest.items
        return [item for shelf in shelves for item in shelf]


def front_page(reader: Reader) -> Markup:
    return _render(reader.rows(_ALL))


# Plain tuples are compared several times faster than rows.
@cached_by_content(2, twice_its_size, lambda rows: tuple(map(tuple, rows)))
def _render(rows: Sequence[AnyRow]) -> Markup:
    front = _arrange(rows)
    return render_part(
        "browsing/shelves.html",
        front=front,
        cards=cards,
        thumbnail_sheets=sheet_addresses(front.on_cards),
        wanted=Search.model_validate({}),
    )


def _arrange(rows: Sequence[AnyRow]) -> FrontPage:
    picks, shown, newest = [], {}, []
    for row in rows:
        if row.picked_at:
            picks.append(row)
        elif row.example:
            shown[row.example] = row
        else:
            newest.append(row)
    newest.sort(key=attrgetter("serial"), reverse=True)
    shelves = {
        title: [shown[stem] for stem in stems if stem in shown] for title, stems in _STEMS.items()
    }
    worlds = shelves[_SHOWCASE_SHELF]
    showcase = worlds.pop(0) if worlds else None
    games = (item for shelf in shelves.values() for item in shelf if item.playable)
    return FrontPage(
        showcase=showcase,
        first_game=next(games, None),
        picks=tuple(sorted(picks, key=attrgetter("picked_at"), reverse=True)),
        shelves={title: tuple(shelf) for title, shelf in shelves.items() if shelf},
        newest=lists.page_of(newest, _NEWEST),
    )

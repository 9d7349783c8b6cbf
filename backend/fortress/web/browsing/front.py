"""What the front page shows. No fortress is on it twice."""

from dataclasses import dataclass

from fortress import examples
from fortress.web.core.database.reading import AnyRow, Reader
from fortress.web.core.http.paging import Paging
from fortress.web.fortresses import lists
from fortress.web.fortresses.examples import shown_examples
from fortress.web.fortresses.tables import Publication

_STEMS = examples.shelves()
_SHOWCASE_SHELF = "Living worlds"
_NEWEST = Paging(limit=12)
_BY_PEOPLE = lists.IN_THE_GALLERY & Publication.example.is_(None)


@dataclass(frozen=True)
class FrontPage:
    showcase: AnyRow | None  # it runs at the top
    first_game: AnyRow | None
    shelves: dict[str, tuple[AnyRow, ...]]  # of examples, by title
    newest: lists.Listing  # of all that is not an example

    @property
    def on_cards(self) -> list[AnyRow]:
        return [item for shelf in (*self.shelves.values(), self.newest.items) for item in shelf]


def front_page(reader: Reader) -> FrontPage:
    shown = shown_examples(reader)
    shelves = {
        title: [shown[stem] for stem in stems if stem in shown] for title, stems in _STEMS.items()
    }
    worlds = shelves[_SHOWCASE_SHELF]
    showcase = worlds.pop(0) if worlds else None
    games = (item for shelf in shelves.values() for item in shelf if item.playable)
    return FrontPage(
        showcase=showcase,
        first_game=next(games, None),
        shelves={title: tuple(shelf) for title, shelf in shelves.items() if shelf},
        newest=lists.listing(reader, _NEWEST, _BY_PEOPLE),
    )

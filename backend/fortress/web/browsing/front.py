"""What the front page shows. No fortress is on it twice."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from fortress import examples
from fortress.web.core.http.paging import Page, Paging
from fortress.web.fortresses import lists
from fortress.web.fortresses.examples import summarise_examples
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication

_STEMS = examples.shelves()
_SHOWCASE_SHELF = "Living worlds"
_NEWEST = Paging(limit=12)


@dataclass(frozen=True)
class FrontPage:
    showcase: Summary | None  # it runs at the top
    first_game: Summary | None
    shelves: dict[str, list[Summary]]  # of examples, by title
    newest: Page[Summary]  # of all that is not an example


def front_page(database: Session) -> FrontPage:
    shown = summarise_examples(database)
    shelves = {
        title: [shown[stem] for stem in stems if stem in shown] for title, stems in _STEMS.items()
    }
    worlds = shelves[_SHOWCASE_SHELF]
    showcase = worlds.pop(0) if worlds else None
    games = (item for shelf in shelves.values() for item in shelf if item.playable)
    return FrontPage(
        showcase=showcase,
        first_game=next(games, None),
        shelves={title: shelf for title, shelf in shelves.items() if shelf},
        newest=lists.summaries(
            database, _NEWEST, lists.IN_THE_GALLERY, Publication.example.is_(None)
        ),
    )

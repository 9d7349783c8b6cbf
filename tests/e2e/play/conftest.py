import pytest

from tests.support.player import look_inside


@pytest.fixture
def visit(page, site):
    """Publish a text and open its play page, as a newcomer sees it. Returns its id."""

    def open_page(text, fragment=""):
        fortress_id = site.post("/fortresses", text=text, listed=False)["id"]
        page.goto(f"{site.url}/f/{fortress_id}/play{fragment}")
        return fortress_id

    return open_page


@pytest.fixture
def play(page, visit):
    """The same, with Look inside open."""
    look_inside(page)
    return visit


@pytest.fixture
def clock(page):
    """Time that passes only when it is told to."""
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return page.clock

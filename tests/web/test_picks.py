import re

import pytest

from fortress.web.moderation.picks import MOST_PICKS
from tests.support.texts import ONE_CRATE

pytestmark = pytest.mark.both_databases


def picks(person):
    page = person.page("/").text
    cards = re.findall(r'data-(?:preview|showcase)="(\w+)"', page)
    assert len(cards) == len(set(cards))
    shelf = page.partition("Moderators’ picks")[2].partition("</section>")[0]
    return re.findall(r'data-preview="(\w+)"', shelf)


def pick(moderator, its_id, method="PUT", query=""):
    return moderator.status(method, f"/moderation/fortresses/{its_id}/pick{query}")


def test_the_shelf_has_the_latest_picks_and_the_page_none_twice(stranger, ada, moderator):
    examples = [item["id"] for item in stranger.get("/fortresses")["items"]]
    ids = [*examples[-MOST_PICKS:], ada.publish()["id"]]
    assert picks(stranger) == []
    for its_id in ids:
        pick(moderator, its_id)
    assert picks(stranger) == ids[:0:-1]
    assert "Take it out of the picks" in moderator.page(f"/f/{ids[-1]}").text
    assert "picks" not in ada.page(f"/f/{ids[-1]}").text
    pick(moderator, ids[-1], "DELETE")
    assert picks(stranger) == ids[-2:0:-1]


def test_a_pick_leaves_when_it_is_out_of_sight_or_changed(ada, moderator):
    its_id = ada.publish()["id"]
    path = f"/fortresses/{its_id}"
    changes = [
        lambda: ada.ask("PATCH", path, name="Rude"),
        lambda: ada.ask("POST", f"{path}/revisions", text=ONE_CRATE.replace("Keeper", "Rude")),
        lambda: ada.ask("PATCH", path, listed=False),
        lambda: moderator.ask("POST", f"/moderation{path}/hide"),
    ]
    for change in changes:
        ada.ask("PATCH", path, listed=True)
        assert (pick(moderator, its_id), picks(ada)) == (204, [its_id])
        assert pick(moderator, its_id, query="?revision=9") == 409
        change()
        assert picks(ada) == []
    assert pick(moderator, its_id) == 409

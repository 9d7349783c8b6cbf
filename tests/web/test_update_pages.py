"""The preview of an update, the lists of revisions, and the way back to the studio."""

import random
import re

import pytest

from fortress.web.updates.pages import PAGE_SIZE
from tests.support.people import Person
from tests.support.texts import crate_levels

ROWS = "@*X", "@.*X", "@..*X", "@*.X"


def preview(maker, game, text):
    return maker.ask("POST", f"/fortresses/{game['id']}/update-previews", text=text)


def listed(person, path):
    return [
        int(one) for one in re.findall(r"<strong>Revision (\d+)</strong>", person.page(path).text)
    ]


def studio_data(person, query):
    return person.page_data(f"/studio?{query}")


def test_a_preview_says_what_the_update_then_does(ada):
    chance, rows = random.Random(3), ROWS[:2]
    game = ada.publish(text=crate_levels(*rows))
    route = f"/fortresses/{game['id']}"
    seen = set()
    for _ in range(8):
        for level, row in enumerate(rows, 1):
            ada.ask("POST", f"{route}/scores", seed="7", level=level, inputs="R" * (len(row) - 2))
        rows = chance.sample(ROWS, 2)
        text = crate_levels(*rows).replace("One Crate", chance.choice(["One Crate", "Two"]))
        said = preview(ada, game, text)
        ada.update(game, text)
        assert said["changes"] == ada.get(f"{route}/revisions")["items"][-1]["changes"]
        empty = [level for level in (1, 2) if not ada.get(f"{route}/scores?level={level}")["items"]]
        assert said["fresh_scores"] == empty
        assert preview(ada, game, text)["unchanged"]
        seen |= {fate for fate in ("kept", "fresh", "restored") if said[f"{fate}_scores"]}
    assert len(seen) == 3


@pytest.mark.both_databases
def test_a_page_lists_the_last_revisions_and_leads_to_all(ada, ben):
    game = ada.publish()
    page = f"/f/{game['id']}"
    assert [listed(one, page) for one in (ada, ben)] == [[], []]
    ada.update(game, crate_levels("@*X"), note="<i>Shorter</i>")
    assert listed(ben, page) == [2, 1]
    assert "&lt;i&gt;Shorter" in ben.page(page).text
    assert ["Just updated" in one.page(page).text for one in (ada, ben)] == [True, False]
    assert "All the revisions" not in ben.page(page).text
    for length in range(1, PAGE_SIZE):
        ada.update(game, crate_levels(f"@*{'.' * length}X"))
    assert listed(ben, page) == [21, 20, 19]
    assert "All the revisions" in ben.page(page).text
    assert listed(ben, f"{page}/revisions") == [*range(21, 1, -1)]
    assert "?last=1" in ben.page(f"{page}/revisions").text
    assert listed(ben, f"{page}/revisions?last=1") == [1]


def test_a_held_update_is_said_to_be_so_and_listed_for_its_maker_alone(ada, ben, open_site):
    game = ada.publish()
    maker = Person(open_site(hold_new_posts=True), **ada.headers)
    maker.update(game, crate_levels("@*X"), note="Secret")
    said = preview(maker, game, crate_levels("@.*X"))
    assert (said["held"], said["revision"], said["held_revision"]) == (True, 1, 2)
    for page in (f"/f/{game['id']}", f"/f/{game['id']}/revisions"):
        assert ["Secret" in one.page(page).text for one in (ada, ben)] == [True, False]
    assert "Just updated" not in ada.page(f"/f/{game['id']}").text


def test_the_studio_finds_the_accounts_draft_of_a_fortress(ada, ben):
    game = ada.publish()
    query = f"edit={game['id']}"
    assert studio_data(ada, query)["accountDraft"] is None
    ada.ask("PUT", "/drafts/its", text="", revision=0, published={"id": game["id"], "revision": 1})
    ada.ask("PUT", "/drafts/later", text="", revision=0)
    data = studio_data(ada, query)
    assert (data["edit"]["id"], data["accountDraft"]["id"]) == (game["id"], "its")
    assert ben.page(f"/studio?{query}").status_code == 403

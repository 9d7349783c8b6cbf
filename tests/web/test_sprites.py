import pytest

from fortress.web.moderation import service as moderation
from fortress.web.moderation.accounts import set_banned
from fortress.web.sprites.service import listed_sprites

DRAWN = """\
a - {name}
-- NODES --
0: idle

-- INIT FORT --
###
#a#
###

-- FORTRESS SPRITES --
a: red
{rows}"""


def publish(person, name, **fields):
    text = DRAWN.format(name=name, rows="1.1.1.1.\n" * 8)
    return person.ask("POST", "/fortresses", text=text, **fields)["id"]


@pytest.mark.both_databases
def test_only_what_the_gallery_shows_is_trained_on(ada, ben, begin):
    made = {name: publish(ada, name) for name in ("Shown", "Hidden", "Deleted", "Old")}
    publish(ada, "Unlisted", listed=False)
    publish(ben, "Banned")
    ada.ask("DELETE", f"/fortresses/{made['Deleted']}")
    update = DRAWN.format(name="New", rows="1.1.1.1.\n" * 8)
    ada.ask("POST", f"/fortresses/{made['Old']}/revisions", text=update)
    with begin() as database:
        moderation.hide(database, made["Hidden"])
        set_banned(database, "ben", banned=True)
    with begin() as database:
        names = [name for name, sprite in listed_sprites(database) if sprite.rows[0] == "1.1.1.1."]
    assert sorted(names) == ["New", "Shown"]


def test_the_library_is_listed_by_kind_and_searched_by_name(stranger):
    assert len(stranger.get("/sprites")) > 400
    assert {one["kind"] for one in stranger.get("/sprites?kind=food")} == {"food"}
    assert stranger.get("/sprites?name=dragons")[0]["name"] == "Dragon"
    assert stranger.status("GET", "/sprites?kind=cars") == 422

from datetime import timedelta

import pytest
from sqlalchemy import update

from fortress.web.core.clock import now
from fortress.web.purging import purge
from fortress.web.reactions.tables import Play
from tests.support.people import at_once
from tests.support.texts import POND

pytestmark = pytest.mark.both_databases


def counts(person, fortress_id):
    summary = person.get(f"/fortresses/{fortress_id}")
    return summary["plays"], summary["likes"], summary["remixes"]


def test_no_play_like_or_remix_is_lost_or_doubled(stranger):
    game = stranger.publish()["id"]
    users = [stranger.register(f"user{number}") for number in range(10)]
    browsers = [stranger.in_a_new_browser() for _ in range(10)]
    deeds = [(user, "PUT", "like") for user in users]
    deeds += [(one, "POST", "plays") for one in (*users, *browsers, stranger)]
    at_once(
        lambda deed: deed[0].ask(deed[1], f"/fortresses/{game}/{deed[2]}"),
        [deed for deed in deeds for _ in range(3)],
    )
    at_once(lambda user: user.publish(parent_id=game), users * 2)
    assert counts(stranger, game) == (21, 10, 20)
    at_once(lambda user: user.ask("DELETE", f"/fortresses/{game}/like"), users[:4] * 3)
    assert counts(stranger, game) == (21, 6, 20)


def test_a_player_counts_again_on_another_day_and_the_old_trace_goes(ada, begin):
    path = f"/fortresses/{ada.publish()['id']}/plays"
    ada.ask("POST", path)
    with begin() as database:
        database.execute(update(Play).values(day=now().date() - timedelta(days=1)))
    assert ada.ask("POST", path) == {"plays": 2}
    with begin() as database:
        purge(database)
        assert database.query(Play).count() == 1


def test_each_order_pages_through_all_and_a_filter_keeps_the_games(stranger, ada, ben):
    ids = {name: ada.publish(name)["id"] for name in "abcd"}
    ada.publish(text=POND)
    for person, name in [(ada, "a"), (ben, "a"), (ben, "c")]:
        person.ask("POST", f"/fortresses/{ids[name]}/plays")
    ben.ask("PUT", f"/fortresses/{ids['b']}/like")
    ben.publish(parent_id=ids["c"])
    ben.publish(parent_id=ids["a"], listed=False)

    def one_by_one(order):
        names, cursor = "", ""
        while cursor is not None:
            page = stranger.get(
                f"/fortresses?author=ada&playable=true&sort={order}&limit=1&cursor={cursor}"
            )
            names, cursor = names + page["items"][0]["name"], page["next_cursor"]
        return names

    orders = {"newest": "dcba", "played": "acdb", "liked": "bdca", "remixed": "cdba"}
    assert {order: one_by_one(order) for order in orders} == orders
    totals = {"fortresses": 5, "plays": 3, "likes": 1, "remixes": 1}
    assert stranger.get("/users/ada").items() >= totals.items()

"""Signed-out work stays its browser's, until an account claims it."""

import pytest

from tests.support.people import Person
from tests.support.texts import ONE_CRATE


@pytest.fixture
def visitor(stranger):
    return stranger.in_a_new_browser()


def signed_in(visitor, person):
    return Person(visitor.client, **visitor.headers, **person.headers)


def test_use_renews_the_visitor_cookie_for_a_year(visitor):
    publishing = visitor.send("POST", "/fortresses", text=ONE_CRATE)
    for answer in (publishing, visitor.page("/"), visitor.page("/"), visitor.page("/studio")):
        cookie, *flags = answer.headers["Set-Cookie"].split("; ")
        assert cookie == visitor.headers["Cookie"]
        assert f"Max-Age={365 * 24 * 3600}" in flags


def test_a_post_without_the_cookie_does_not_replace_it(stranger):
    assert "Set-Cookie" not in stranger.send("POST", "/fortresses", text=ONE_CRATE).headers


def test_each_way_of_signing_in_offers_this_browsers_work(stranger, visitor, ada):
    def offers(person):
        paths = "/sign-in", "/register", "/new-password"
        return {'data-go="/claim?next=' in person.page(path).text for path in paths}

    assert offers(visitor) == {False}
    visitor.publish("Mine", listed=False)
    stranger.publish("A script's")
    other = stranger.in_a_new_browser()
    other.publish("Theirs")
    assert (offers(visitor), offers(stranger)) == ({True}, {False})
    page = signed_in(visitor, ada).page("/claim").text
    assert [name in page for name in ("Mine", "Theirs", "A script")] == [True, False, False]
    assert "/claim" in signed_in(visitor, ada).page("/u/ada").text
    assert "Mine" not in ada.page("/claim").text


def test_claimed_work_is_the_accounts_alone(stranger, visitor, ada, ben):
    receipt = visitor.publish()
    path = f"/fortresses/{receipt['id']}"
    assert ben.status("POST", f"{path}/claim") == 403
    assert signed_in(visitor, ada).ask("POST", f"{path}/claim")["author"] == "Ada"
    assert signed_in(visitor, ben).status("POST", f"{path}/claim") == 403
    people = visitor, stranger.holding(receipt["token"]), ada
    assert [one.status("PATCH", path, name="New") for one in people] == [401, 403, 200]
    assert "/claim" not in visitor.page("/sign-in").text

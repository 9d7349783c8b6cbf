import pytest
from sqlalchemy import event

from fortress.web.moderation import service as moderation
from fortress.web.moderation.accounts import set_banned
from tests.support.people import Person, at_once


def queries_for(client, path):
    statements = []

    def note(statement, **_):
        statements.append(statement)

    event.listen(client.app.state.engine, "before_cursor_execute", note, named=True)
    page = client.get(path)
    event.remove(client.app.state.engine, "before_cursor_execute", note)
    return len(statements), page.text


def test_a_cached_page_is_the_same_page_for_one_query(client, publish):
    path = f"/f/{publish()['id']}"
    (first, made), (second, kept) = (queries_for(client, path) for _ in range(2))
    assert (first > 4, second, kept) == (True, 1, made)
    assert client.get(path, headers={"Accept-Encoding": "identity"}).text == made
    assert "content-security-policy" in client.get(path).headers


@pytest.mark.parametrize("change", ["hide", "ban", "delete", "rename"])
def test_a_change_in_one_process_shows_at_once_in_every_other(open_site, ada, begin, change):
    others, fortress_id = [open_site(), open_site()], ada.publish("Rude")["id"]
    paths = "/", "/?name=rude", f"/f/{fortress_id}"

    def shown():
        return {">Rude<" in other.get(path).text for other in others for path in paths}

    assert shown() == shown() == {True}
    with begin() as database:
        if change == "hide":
            moderation.hide(database, fortress_id)
        if change == "ban":
            set_banned(database, "ada", True)
    if change == "delete":
        ada.ask("DELETE", f"/fortresses/{fortress_id}")
    if change == "rename":
        ada.ask("PATCH", f"/fortresses/{fortress_id}", name="Polite")
    assert shown() == {False}


@pytest.mark.both_databases
def test_each_of_many_at_once_sees_its_own_change(client, publish):
    def sees_own(number):
        return publish(f"Crowd {number}")["id"] in client.get("/?sort=newest").text

    assert all(at_once(sees_own, range(40)))


def test_no_one_is_given_anothers_page(client, stranger, ada, begin):
    maker, other = stranger.in_a_new_browser(), stranger.in_a_new_browser()
    fortress_id = maker.publish()["id"]
    path = f"/f/{fortress_id}"
    people = maker, other, stranger, maker, ada, other
    assert ["<summary>Delete" in one.page(path).text for one in people] == [
        one is maker for one in people
    ]
    assert ["/u/Ada" in one.page("/").text for one in people] == [one is ada for one in people]
    with begin() as database:
        moderation.hide(database, fortress_id)
    assert [one.page(path).status_code for one in (maker, other, maker)] == [200, 404, 200]
    elsewhere = Person(client, Host="elsewhere.example")
    shown = f"/f/{stranger.publish()['id']}"
    assert ["elsewhere.example" in one.page(shown).text for one in (elsewhere, stranger)] == [
        True,
        False,
    ]


def test_each_new_browser_gets_a_cookie_of_its_own_with_a_cached_page(client):
    assert len({client.get("/").headers["set-cookie"] for _ in range(3)}) == 3

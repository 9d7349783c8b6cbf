"""Publishing credits whom it said it would, and lists nothing that a maker kept back."""

import pytest

from tests.support.people import Person
from tests.support.texts import ONE_CRATE


def test_publishing_as_an_author_needs_that_sign_in(client, stranger, ada, ben):
    assert ada.publish("Signed in", author="ADA")["author"] == "Ada"
    browser = Person(client, Cookie=f"fortress_sign_in={ada.headers['Authorization'].split()[1]}")
    browser.ask("POST", "/logout")
    before = stranger.names()
    for person in (browser, stranger, ben):
        answer = person.send("POST", "/fortresses", text=ONE_CRATE, author="Ada")
        assert answer.status_code == 401
        assert "not signed in as Ada" in answer.json()["detail"]
    assert stranger.names() == before


@pytest.mark.parametrize("fate", ["public", "unlisted", "hidden", "deleted"])
def test_a_remix_is_listed_by_default_only_if_its_parent_is_public(ada, ben, moderator, fate):
    parent = ada.publish(listed=fate != "unlisted")["id"]
    if fate == "hidden":
        moderator.ask("POST", f"/moderation/fortresses/{parent}/hide")
    if fate == "deleted":
        ada.ask("DELETE", f"/fortresses/{parent}")
    file = ONE_CRATE.replace("seed: 7", f"seed: 7\nparent: {parent}")
    for naming in ({"parent_id": parent}, {"text": file}):
        assert ben.publish(**naming)["listed"] == (fate == "public")
        assert ben.publish(**naming, listed=True)["listed"] is True
        assert ben.publish(**naming, listed=False)["listed"] is False

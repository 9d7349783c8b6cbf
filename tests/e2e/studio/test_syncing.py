"""What of syncing needs a browser: the page's events, and opening on another computer."""

import pytest
from playwright.sync_api import expect

from tests.support.jobs import comes_true
from tests.support.people import PASSWORD
from tests.support.studio import editor, write


@pytest.fixture
def computers(new_context, site):
    """Two on which one person is signed in."""
    account = {"username": "traveller", "password": PASSWORD}
    site.post("/users", **account)
    contexts = [new_context(base_url=site.url) for _ in range(2)]
    for context in contexts:
        assert context.request.post("/api/v1/login", data=account).ok
    return contexts


def add(page, words):
    editor(page).click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text(words)


def wait_for_endings(context, *endings):
    """Until the account's drafts end in just these words."""

    def texts():
        items = context.request.get("/api/v1/drafts").json()["items"]
        return [context.request.get(f"/api/v1/drafts/{one['id']}").json()["text"] for one in items]

    assert comes_true(lambda: sorted(text.split()[-1] for text in texts()) == sorted(endings))


def test_a_draft_follows_its_maker_from_one_computer_to_another(computers):
    home, school = computers
    first = home.new_page()
    first.goto("/studio")
    write(first)
    add(first, "\nunfinished")
    wait_for_endings(home, "unfinished")

    second = school.new_page()
    second.goto("/studio")
    expect(editor(second)).to_contain_text("name:")
    add(second, " leaving")
    second.goto("about:blank")  # long before its time to be sent
    wait_for_endings(home, "leaving")
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect(first.get_by_text("This draft was changed elsewhere")).to_be_visible()

    home.set_offline(True)
    add(first, " offline")
    second.goto(first.url)
    add(second, " meanwhile")
    wait_for_endings(school, "meanwhile")
    home.set_offline(False)
    expect(first.get_by_text("conflict copy")).to_be_visible()
    wait_for_endings(school, "meanwhile", "offline")
    assert first.url != second.url

    # What the studio could not send goes from the next page of the site.
    school.route("**/api/v1/drafts/*", lambda route: route.abort())
    add(second, " leftover")
    second.goto("about:blank")
    school.unroute_all()
    second.goto("/")
    wait_for_endings(school, "leftover", "offline")

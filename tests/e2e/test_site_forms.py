"""The forms on the site's pages do one thing for one press, and say what they did."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.people import PASSWORD
from tests.support.studio import button
from tests.support.texts import ONE_CRATE


@pytest.fixture
def call(page, site):
    """The API, with the page's cookies."""

    def call(method, path, **body):
        answer = page.request.fetch(f"{site.url}/api/v1{path}", method=method, data=body or None)
        assert answer.ok, answer.text()
        return answer.json() if answer.body() else None

    return call


def sign_up(call, username):
    call("POST", "/users", username=username, password=PASSWORD)
    call("POST", "/login", username=username, password=PASSWORD)


def double_click(target, shown):
    """Its halves are stamped 250 ms apart, but the second waits until the page has changed."""
    target.scroll_into_view_if_needed()
    box, start = target.bounding_box(), time.time()
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser = target.page.context.new_cdp_session(target.page)
    for count, timestamp in ((1, start), (2, start + 0.25)):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "button": "left", "clickCount": count, "timestamp": timestamp}
            browser.send("Input.dispatchMouseEvent", place | press)
        expect(shown).to_be_visible()
    expect(target.page.locator("form[aria-busy]")).to_have_count(0)


def test_a_double_click_revokes_one_token(page, site, call):
    sign_up(call, "revoker")
    for name in ("one", "two"):
        call("POST", "/me/tokens", name=name)
    page.goto(f"{site.url}/account")
    place = button(page, "Revoke two").bounding_box()
    double_click(button(page, "Revoke one"), page.get_by_text("Revoked."))
    assert button(page, "Revoke two").bounding_box() == place
    assert [token["name"] for token in call("GET", "/me/tokens")["items"]] == ["two"]


def test_a_double_click_takes_one_entity_out_and_it_can_be_put_back(page, site, call):
    sign_up(call, "packer")
    for glyph in "@*X":
        call("POST", "/backpack", text=ONE_CRATE, glyph=glyph)
    page.goto(f"{site.url}/stats")
    button(page, "Backpack").click()
    expect(button(page, "Take out Keeper")).to_be_in_viewport(ratio=1)
    double_click(button(page, "Take out Keeper"), page.get_by_text("You took out Keeper."))
    assert [item["name"] for item in call("GET", "/backpack")["items"]] == ["Crate", "Target"]
    button(page, "Put it back").click()
    expect(page.get_by_role("link", name="Use ")).to_have_count(3)


def test_a_double_click_likes_and_gives_one_verdict(page, site, call):
    sign_up(call, "judge")
    site.command("admin", "promote", "judge")
    fortress_id = site.post("/fortresses", text=ONE_CRATE, listed=False)["id"]
    page.goto(f"{site.url}/f/{fortress_id}")
    double_click(button(page, "Like 0"), button(page, "Like 1"))
    call("POST", f"/moderation/fortresses/{fortress_id}/hide")
    page.goto(f"{site.url}/moderation?pile=hidden")
    case = page.locator(f"#case-{fortress_id}")
    double_click(button(case, "Restore"), case.get_by_text("It is up"))
    expect(button(case, "Hide")).to_be_focused()
    summary = call("GET", f"/fortresses/{fortress_id}")
    assert (summary["likes"], summary["review"]) == (1, "shown")


def test_registering_offers_the_browsers_work_and_then_leads_back(page, site, call):
    page.goto(f"{site.url}/stats")
    mine, classmates = (
        call("POST", "/fortresses", text=ONE_CRATE.replace("One Crate", name), listed=False)["id"]
        for name in ("Mine", "Not mine")
    )
    page.goto(f"{site.url}/register?next=/stats%23figures")
    page.get_by_label("Username").fill("latecomer")
    page.get_by_label("Password").first.fill(PASSWORD)
    button(page, "Make my account").click()
    button(page, "Claim Mine").click()
    expect(page.get_by_text("Claimed.")).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Continue").click()
    page.wait_for_url("**/stats#figures")
    authors = [call("GET", f"/fortresses/{one}")["author"] for one in (mine, classmates)]
    assert authors == ["latecomer", "dork"]

import secrets

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, accessibility_faults, expect_tick, press
from tests.support.people import PASSWORD
from tests.support.studio import button
from tests.support.texts import ONE_CRATE


def sign_in(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")


@pytest.fixture
def new_user(site):
    return lambda: site.post("/users", username=secrets.token_hex(15), password=PASSWORD)[
        "username"
    ]


def test_a_players_words_and_moment_outlast_signing_in_and_a_failure(page, site, new_user):
    game = site.post("/fortresses", text=ONE_CRATE)["id"]
    page.goto(f"{site.url}/f/{game}/play")
    press(page, "RRD")
    button(page, "Share").click()
    button(page, "Comment on this moment").click()
    page.keyboard.type("wasd pr: how now?")
    page.get_by_role("link", name="Sign in to post it").click()
    sign_in(page, new_user())
    expect(page.get_by_label("Attach this moment: level 1, tick 3")).to_be_checked()
    page.route("**/comments", lambda route: route.abort(), times=1)
    button(page, "Post").click()
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
    expect(page.get_by_label("Your comment")).to_have_value("wasd pr: how now?")
    assert accessibility_faults(page) == []
    button(page, "Post").dblclick()
    page.get_by_role("link", name="See the comments").click()
    expect(page.get_by_text("wasd pr: how now?")).to_have_count(1)
    page.get_by_role("link", name="Watch: level 1, tick 3").click()
    button(page, "Look inside").click()
    expect_tick(page, 3)


def test_a_maker_on_a_phone_hears_of_a_comment_and_answers_it(page, new_context, site, new_user):
    maker = new_context(**PHONE).new_page()
    for one in (maker, page):
        one.goto(f"{site.url}/sign-in?next=/guide")
        sign_in(one, new_user())
        one.wait_for_url(f"{site.url}/guide")
    published = maker.request.post(f"{site.url}/api/v1/fortresses", data={"text": ONE_CRATE})
    page.goto(f"{site.url}/f/{published.json()['id']}")
    page.get_by_label("Your comment").fill("Too hard")
    page.reload()
    button(page, "Post").click()
    expect(page.get_by_role("listitem").filter(has_text="Too hard")).to_be_visible()
    expect(page.get_by_label("Your comment")).to_be_empty()

    maker.reload()
    maker.get_by_role("link", name="Inbox, with news").tap()
    maker.wait_for_url("**/inbox")
    assert maker.evaluate("document.documentElement.scrollWidth <= innerWidth")
    button(maker, "Mark all as read").tap()
    expect(maker.get_by_role("link", name="Inbox", exact=True)).to_be_visible()
    maker.get_by_role("link", name="commented on One Crate").tap()
    maker.get_by_text("Answer", exact=True).tap()
    maker.get_by_label("Your answer").fill("Push it right")
    button(maker, "Post the answer").tap()
    expect(maker.get_by_text("In answer to")).to_be_visible()
    assert accessibility_faults(maker) == []
    page.goto(f"{site.url}/inbox")
    expect(page.get_by_role("link", name="answered your comment on One Crate")).to_be_visible()

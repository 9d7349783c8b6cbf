from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.player import cue, shared
from tests.support.studio import button
from tests.support.texts import ONE_CRATE


def add_score(page, keys):
    press(page, keys)
    page.get_by_role("button", name="score anonymously").click()
    return page.get_by_role("link", name="You rank")


def test_a_hint_marks_a_run_through_a_reset_a_new_tab_and_a_link(page, site, play, new_context):
    game = f"{site.url}/f/{play(ONE_CRATE)}"
    button(page, "Hint").click()
    expect(cue(page)).to_contain_text("Go right.", timeout=120_000)
    page.keyboard.press("r")
    tab = page.context.new_page()
    tab.goto(f"{game}/play")
    expect(add_score(tab, "RRRR")).to_have_text("You rank 1, with a hint", timeout=120_000)

    unaided = new_context().new_page()
    unaided.goto(f"{game}/play")
    expect(add_score(unaided, "DURRRR")).to_have_text("You rank 1")
    unaided.goto(f"{game}/scores")
    rows = unaided.locator("tbody tr")
    expect(rows).to_have_text(["1 dork 6 Watch", "2 dork 4 hinted Watch"])

    rows.last.get_by_role("link", name="Watch").click()
    expect(unaided.get_by_text("dork wins")).to_be_visible()
    expect(unaided.get_by_text("Not ranked: these moves came from a link.")).to_be_visible()
    friend = new_context().new_page()
    friend.goto(shared(tab, "This moment"))
    for copier in (unaided, friend):
        button(copier, "Go again").click()
        press(copier, "RRRR")
        expect(button(copier, "Add my hinted score anonymously")).to_be_visible()


def test_a_score_that_was_added_shows_its_rank_after_a_reload(page, play):
    play(ONE_CRATE)
    expect(add_score(page, "RRRR")).to_have_text("You rank 1", timeout=120_000)
    page.reload()
    expect(page.get_by_role("link", name="You ranked 1")).to_be_visible()
    button(page, "Go again").click()
    press(page, "DURRRR")
    expect(button(page, "Add my score anonymously")).to_be_visible()

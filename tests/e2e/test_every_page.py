import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, accessibility_faults
from tests.support.studio import paste, problems
from tests.support.texts import HOSTILE, MARKUP, ONE_CRATE

PAGES = ["/", "/f/{}", "/f/{}/play", "/f/{}/family", "/f/{}/scores", "/u/dork", "/studio?remix={}"]


def visit(page, site, path, fortress_id):
    page.goto(site.url + path.format(fortress_id))
    if "play" in path or "studio" in path:
        expect(page.get_by_role("img", name="The board")).to_be_visible()


@pytest.mark.parametrize("path", PAGES)
def test_markup_in_a_name_shows_as_text(page, site, path):
    visit(page, site, path, site.post("/fortresses", text=HOSTILE)["id"])
    expect(page.get_by_text(MARKUP).first).to_be_visible()
    if "play" in path:
        expect(page).to_have_title(f"{MARKUP} · Amorphous Fortress")
        expect(page.get_by_role("log")).to_contain_text(f"{MARKUP} #1 moved")
    assert page.locator("b").count() == 0


def test_markup_in_a_diagnostic_shows_as_text(page, site):
    page.goto(f"{site.url}/studio")
    paste(page, ONE_CRATE.replace("play_push", MARKUP))
    expect(problems(page)).to_contain_text(f'unknown action "{MARKUP}"')
    assert page.locator("b").count() == 0


def test_a_card_names_its_entities_on_hover_or_focus(page, site):
    page.goto(site.url)
    link = page.get_by_role("link", name="Guard Dog")
    names = page.get_by_role("listitem").filter(has=link).get_by_text("Rabbit")
    expect(names).to_be_hidden()
    link.hover()
    expect(names).to_be_visible()
    page.mouse.move(0, 0)
    expect(names).to_be_hidden()
    link.focus()
    expect(names).to_be_visible()


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("path", [*PAGES, "/stats", "/register", "/backpack", "/nowhere"])
def test_axe_finds_nothing(page, site, path, theme):
    page.emulate_media(color_scheme=theme)
    visit(page, site, path, site.listed()["Castle Thief"]["id"])
    assert accessibility_faults(page) == []


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize("path", PAGES)
def test_the_longest_names_do_not_make_a_phone_scroll_sideways(page, site, path):
    text = HOSTILE.replace(MARKUP, "W" * 80)
    visit(page, site, path, site.post("/fortresses", text=text)["id"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360

import pytest
from fastapi.routing import iter_route_contexts
from playwright.sync_api import expect

from fortress.web.app import create_app
from tests.support.browser import PHONE, accessibility_faults
from tests.support.people import PASSWORD
from tests.support.studio import paste, problems
from tests.support.texts import HOSTILE, MARKUP, ONE_CRATE

PAGES = [
    "/",
    "/f/{}",
    "/f/{}/play",
    "/f/{}/family",
    "/f/{}/scores",
    "/f/{}/comments",
    "/f/{}/revisions",
    "/u/dork",
    "/studio?remix={}",
]
MEMBERS_PAGES = ["/account", "/claim", "/moderation", "/backpack", "/inbox"]
MAKERS_PAGES = ["/f/{id}/level-counts"]
EVERY_PAGE = [
    *PAGES,
    *MEMBERS_PAGES,
    *("/f/{}/embed", "/stats", "/guide", "/docs", "/lab", "/lab/tag", "/lab/creatures", "/nowhere"),
    *("/f/{}/reuses/0", "/sign-in", "/register", "/recover", "/new-password", "/privacy"),
]


def visit(page, site, path, fortress_id):
    page.goto(site.url + path.format(fortress_id))
    if "play" in path or "studio" in path:
        expect(page.get_by_role("img", name="The board")).to_be_visible()
    if "/lab/" in path:
        expect(page.get_by_text("Step 0")).to_be_visible(timeout=120_000)


@pytest.mark.parametrize("path", PAGES)
def test_markup_in_a_name_shows_as_text(page, site, path):
    visit(page, site, path, site.post("/fortresses", text=HOSTILE)["id"])
    expect(page.get_by_text(MARKUP).first).to_be_visible()
    if "play" in path:
        expect(page).to_have_title(f"{MARKUP} · Amorphous Fortress")
        page.get_by_role("button", name="Look inside").click()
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


@pytest.mark.journey
def test_no_page_is_left_out_here():
    served = {route.path for route in iter_route_contexts(create_app().routes) if route.methods}
    pages = {path for path in served if not path.startswith("/api") and "." not in path}
    visited = {
        path.format("{id}").replace("dork", "{username}").replace("/0", "/{entity}").split("?")[0]
        for path in EVERY_PAGE
    }
    assert pages - visited == {"/healthz", "/{path:punctuated}", *MAKERS_PAGES}


@pytest.fixture(scope="module")
def moderator(site):
    account = {"username": "a-moderator-with-a-name", "password": PASSWORD}
    site.post("/users", **account)
    site.command("admin", "promote", account["username"])
    return site.post("/login", **account)["token"]


@pytest.mark.browser_context_args(reduced_motion="reduce")  # so that pages stand still for axe
@pytest.mark.parametrize("path", EVERY_PAGE)
def test_a_page_is_accessible_in_both_themes_logs_no_error_and_fits_a_phone(
    page, site, moderator, path
):
    errors = []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    if path in MEMBERS_PAGES:
        page.context.add_cookies(
            [{"name": "fortress_sign_in", "value": moderator, "url": site.url}]
        )
    visit(page, site, path, site.listed()["Castle Thief"]["id"])
    assert accessibility_faults(page) == []
    page.emulate_media(color_scheme="dark")
    assert accessibility_faults(page) == []
    page.set_viewport_size(PHONE["viewport"])
    expect(page.locator("html")).to_have_js_property("scrollWidth", 360)
    assert errors == [] or (path, len(errors)) == ("/nowhere", 1)  # the browser notes a 404


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize("path", MAKERS_PAGES)
def test_a_makers_page_is_accessible_and_fits_a_phone(page, site, path):
    page.goto(site.url)  # which gives the browser its cookie
    game = page.request.post(f"{site.url}/api/v1/fortresses", data={"text": ONE_CRATE}).json()
    site.post(f"/fortresses/{game['id']}/level-counts")
    page.goto(site.url + path.format(id=game["id"]))
    expect(page.get_by_role("table")).to_be_visible()
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize("path", PAGES)
def test_the_longest_names_do_not_make_a_phone_scroll_sideways(page, site, path):
    text = HOSTILE.replace(MARKUP, "W" * 80)
    visit(page, site, path, site.post("/fortresses", text=text)["id"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360

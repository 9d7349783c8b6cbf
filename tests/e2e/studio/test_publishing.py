"""What Share and Publish say is what they do."""

import secrets

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.people import PASSWORD
from tests.support.studio import (
    button,
    census,
    download,
    editor,
    give_file,
    more,
    paste,
    publish,
    share,
    start,
    tab,
)
from tests.support.texts import ONE_CRATE

BROKEN = ONE_CRATE.replace("play_push", "play_psuh")


@pytest.fixture
def maker(site):
    name = f"maker{secrets.token_hex(3)}"
    site.post("/users", username=name, password=PASSWORD)
    return name


def sign_in_elsewhere(page, site, username):
    answer = page.request.post(
        f"{site.url}/api/v1/login", data={"username": username, "password": PASSWORD}
    )
    assert answer.ok


def open_dialog(page):
    button(page, "Publish").click()
    dialog = page.get_by_role("dialog")
    expect(button(dialog, "Publish")).to_be_enabled()
    return dialog


def listing(page):
    return page.get_by_label("List it in the gallery")


def test_share_and_drafts_tell_of_text_with_errors_and_download_gives_it_as_typed(studio):
    paste(studio, BROKEN)
    assert download(studio) == BROKEN
    share(studio)
    dialog = studio.get_by_role("dialog")
    expect(dialog).to_contain_text("Your text has errors. First fix the error on line 9")
    expect(dialog).to_contain_text("carries the version on the board")
    button(studio, "Close").click()
    more(studio, "Drafts")
    expect(dialog).to_contain_text("with text that is not on the board yet")
    button(studio, "Close").click()

    tab(studio, "Entities")
    studio.get_by_role("textbox", name="Name").fill("Stork")
    assert download(studio) == BROKEN
    share(studio)
    with studio.expect_download() as file:
        button(dialog, "Download the board's version").click()
    assert fortress.load(file.value.path()).entities[0].name == "Stork"


def test_a_link_waits_for_text_that_is_still_being_checked(studio, new_context):
    paste(studio, BROKEN)
    held = []
    studio.route("**/compile", lambda route: held.append(route))
    with studio.expect_request("**/compile"):
        paste(studio, ONE_CRATE)
    button(studio, "Share").click()
    button(studio, "Copy link").click()
    expect(studio.get_by_role("textbox", name="Link")).to_have_value("")
    studio.unroute("**/compile")
    expect(studio.get_by_text("Copied.")).to_be_visible()
    stranger = new_context().new_page()
    stranger.goto(studio.evaluate("navigator.clipboard.readText()"))
    expect(census(stranger)).to_contain_text("Keeper")


def test_text_with_errors_goes_from_the_guide_to_the_studio(page, site):
    page.goto(f"{site.url}/guide")
    demo = page.locator("[data-editor=text]")
    expect(demo).to_contain_text("No errors")
    editor(demo).press("ControlOrMeta+End")
    page.keyboard.type("half a thought")
    demo.get_by_role("link", name="Take it to the studio").click()
    page.wait_for_url("**/studio*")
    editor(page).press("ControlOrMeta+End")
    expect(editor(page)).to_contain_text("half a thought")


def test_when_the_sign_in_ends_it_asks_for_another_and_keeps_all(studio, site, maker):
    sign_in_elsewhere(studio, site, maker)
    dialog = open_dialog(studio)
    expect(dialog).to_contain_text(f"It is credited to {maker}.")
    dialog.get_by_label("Name").fill(f"By {maker}")
    studio.context.clear_cookies()
    button(dialog, "Publish").click()
    expect(dialog).to_contain_text(f"Your sign-in as {maker} has ended.")
    expect(button(dialog, "Publish")).to_be_disabled()
    assert f"By {maker}" not in site.listed()

    listing(studio).uncheck()
    dialog.get_by_role("link", name="Sign in again").click()
    studio.get_by_label("Username").fill(maker)
    studio.get_by_label("Password").fill(PASSWORD)
    studio.keyboard.press("Enter")
    button(studio, "Take it in").click()
    publish(studio)
    expect(studio.get_by_role("heading", name=f"By {maker}")).to_be_visible()
    published = site.get(f"/api/v1/fortresses/{studio.url.rpartition('/')[2]}").json()
    assert (published["author"], published["listed"]) == (maker, False)


def test_a_sign_in_elsewhere_is_told_before_anything_bears_that_name(studio, site, maker):
    dialog = open_dialog(studio)
    expect(dialog).to_contain_text("It is credited to dork")
    dialog.get_by_label("Name").fill(f"Not by {maker}")
    sign_in_elsewhere(studio, site, maker)
    button(dialog, "Publish").click()
    expect(dialog).to_contain_text("Nothing was published")
    expect(dialog).to_contain_text(f"It is credited to {maker}.")
    assert f"Not by {maker}" not in site.listed()

    studio.context.clear_cookies()
    button(dialog, "Publish").click()
    button(dialog, "go on without an account").click()
    listing(studio).uncheck()
    button(dialog, "Publish").click()
    expect(studio.get_by_role("main").get_by_text("dork").first).to_be_visible()


@pytest.mark.parametrize("way", ["remix", "file", "own"])
def test_a_remix_of_unlisted_work_is_unlisted_unless_its_maker_says(studio, site, way):
    kept_back = site.post("/fortresses", text=ONE_CRATE, listed=False)["id"]
    if way == "remix":
        studio.goto(f"{site.url}/studio?remix={kept_back}")
    elif way == "file":
        more(studio, "New")
        text = ONE_CRATE.replace("seed: 7", f"parent: {kept_back}")
        give_file(studio, button(studio, "Open a file"), text)
        expect(census(studio)).to_contain_text("Keeper")
    else:
        dialog = open_dialog(studio)
        listing(studio).uncheck()
        button(dialog, "Publish").click()
        studio.wait_for_url("**/f/*")
        studio.go_back()
    if way == "own":
        button(studio, "Publish").click()
        dialog = studio.get_by_role("dialog")
        button(dialog, "Publish as a new fortress").click()
    else:
        dialog = open_dialog(studio)
    expect(dialog).to_contain_text("which is not in the gallery")
    expect(listing(studio)).not_to_be_checked()
    button(dialog, "Publish").click()
    expect(studio.get_by_text("Just published, unlisted")).to_be_visible()


def test_a_remix_of_listed_work_is_listed(studio):
    start(studio, "Crates")
    expect(studio.get_by_role("heading", name="Crates", level=1)).to_be_visible()
    expect(open_dialog(studio)).to_contain_text("It is a remix of Crates.")
    expect(listing(studio)).to_be_checked()

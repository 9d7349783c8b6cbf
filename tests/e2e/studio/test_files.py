"""Whole files, as people bring them."""

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.released import RELEASED
from tests.support.studio import (
    button,
    census,
    drop_file,
    editor,
    give_file,
    more,
    saved,
    start,
    write,
)
from tests.support.texts import ONE_CRATE


@pytest.mark.parametrize("lead", ["", "```\n", "Try this: ", "\N{ZERO WIDTH SPACE}"])
def test_a_whole_file_pasted_into_a_blank_draft_replaces_its_text(studio, lead):
    start(studio, "Blank")
    write(studio)
    studio.context.grant_permissions(["clipboard-read", "clipboard-write"])
    text = lead + ONE_CRATE + ("```" if "`" in lead else "")
    studio.evaluate("text => navigator.clipboard.writeText(text)", text)
    editor(studio).click()
    studio.keyboard.press("ControlOrMeta+V")
    expect(census(studio)).to_contain_text("Keeper")
    assert saved(studio).win == fortress.parse(ONE_CRATE).win
    studio.keyboard.press("ControlOrMeta+Z")
    expect(editor(studio)).not_to_contain_text("Keeper")


def test_an_offline_file_opens_for_editing(studio, site):
    crates = site.listed()["Crates"]["id"]
    more(studio, "New")
    give_file(studio, button(studio, "Open a file"), site.get(f"/f/{crates}/offline.html").content)
    expect(studio.get_by_role("heading", name="Crates", level=1)).to_be_visible()
    original = fortress.parse(site.get(f"/api/v1/fortresses/{crates}/text").text)
    assert (saved(studio).entities, saved(studio).map) == (original.entities, original.map)


@pytest.mark.parametrize("way", ["drop", "text", "import"])
def test_an_offline_file_of_version_1_opens_wherever_a_file_does(studio, way):
    page = (RELEASED / "offline.html").read_text(encoding="utf-8")
    if way == "drop":
        drop_file(studio, studio.locator(".react-flow"), page)
    elif way == "text":
        write(studio)
        give_file(studio, button(studio, "Open a file"), page)
    else:
        give_file(studio, button(studio, "Import"), page)
        button(studio, "Add to the cast").click()
    expect(census(studio)).to_contain_text("Keeper")


def test_another_web_page_is_refused_and_leaves_the_draft(studio, site):
    more(studio, "New")
    give_file(studio, button(studio, "Open a file"), site.get("/guide").content)
    expect(studio.get_by_text("not the offline file of one fortress")).to_be_visible()
    expect(census(studio)).to_contain_text("Heron")

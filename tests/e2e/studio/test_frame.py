"""What stands round the editors: the toolbar, the notes and the live board."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.studio import button, load, more, region, share, start, tab

RAIN = """\
-- FORTRESS --
notes: Make it pour.
-- FORTRESS NUMBERS --
rain: 0 from 0 to 100 slider

c - Cloud
-- NODES --
0: idle
-- WHENEVER --
chance rain and count d < 5 then add d anywhere

d - Drop
-- NODES --
0: idle

-- INIT FORT --
#######
#c....#
#.....#
#######
"""


@pytest.mark.parametrize("width", [960, 1000, 1024])
def test_the_drafts_name_is_whole_on_a_small_laptop(studio, width):
    studio.set_viewport_size({"width": width, "height": 650})
    studio.get_by_role("textbox", name="Name").fill("Stork")
    expect(studio.get_by_text("saved in browser")).to_be_visible()
    name = studio.locator(".draft-name")
    assert name.evaluate("it => it.clientWidth > 0 && it.scrollWidth <= it.clientWidth")


def test_a_slider_shows_its_effect_in_the_chart_and_outlasts_an_edit(studio):
    load(studio, RAIN)
    board = region(studio, "Live board")
    drops = board.get_by_role("listitem").filter(has_text="Drop")
    expect(drops).to_have_text("Drop0")
    expect(board.locator(".chart canvas")).to_be_visible()
    board.get_by_role("slider", name="rain").fill("100")
    expect(drops).to_have_text("Drop5")
    studio.get_by_role("textbox", name="Name").fill("Storm")
    expect(board.get_by_text("Storm")).to_be_visible()
    expect(board.get_by_role("slider", name="rain")).to_have_value("100")
    expect(drops).to_have_text("Drop5")


def test_pinned_notes_stand_above_every_editor_over_a_reload(studio):
    load(studio, RAIN)
    notes = region(studio, "Pinned notes")
    expect(notes).to_be_hidden()
    more(studio, "Pin the notes")
    studio.reload()
    for name in ("Entities", "Fortress", "Text"):
        tab(studio, name)
        expect(notes).to_have_text("Make it pour.")
    more(studio, "Unpin the notes")
    expect(notes).to_be_hidden()


def test_a_new_draft_drops_the_link_from_the_address(studio):
    link = share(studio)
    studio.goto("about:blank")
    studio.goto(link)
    expect(studio.get_by_text("Opened from a link")).to_be_visible()
    start(studio, "Blank")
    expect(studio).to_have_url(re.compile(r"/studio$"))


def test_breed_keeps_its_locks(studio):
    def lock():
        button(studio, "Ideas").click()
        studio.get_by_role("radio", name="Breed").check()
        return studio.get_by_role("checkbox", name="Frog")

    lock().check()
    studio.keyboard.press("Escape")
    expect(lock()).to_be_checked()


def test_the_first_screen_is_calm_and_its_board_large(studio):
    studio.set_viewport_size({"width": 1366, "height": 650})
    expect(studio.locator(".graph-label").first).to_be_visible()
    controls = studio.locator("a[href], button, input, select, textarea, summary, [role=button]")
    in_sight = """all => all.filter(one => {
        const { top, bottom, width } = one.getBoundingClientRect();
        return one.checkVisibility() && width > 0 && bottom > 0 && top < innerHeight;
    }).map(one => one.ariaLabel || one.textContent)"""
    shown = controls.evaluate_all(in_sight)
    assert 30 < len(shown) <= 45, shown
    board = region(studio, "Live board").get_by_role("img", name="The board")
    assert board.bounding_box()["width"] >= 576

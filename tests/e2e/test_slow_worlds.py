"""The slowest legal tick, wherever the browser runs one. Unstopped, it outlasts any wait here."""

import pytest
from playwright.sync_api import expect

from tests.support.games import SLOW_START, SLOW_TICK
from tests.support.player import cue, saved_by
from tests.support.studio import button, load, region, tab
from tests.support.texts import ONE_CRATE

EITHER = pytest.mark.parametrize("text", [SLOW_TICK, SLOW_START], ids=["tick", "start"])


@EITHER
def test_the_live_board_stops_and_the_draft_can_still_be_edited(studio, text):
    load(studio, text)
    tab(studio, "Play")
    studio.keyboard.press("ArrowDown")
    expect(cue(studio)).to_contain_text("too long to run here")
    tab(studio, "Entities")
    studio.get_by_label("Name").fill("Patient")
    expect(region(studio, "The cast")).to_contain_text("Patient")


@EITHER
def test_a_preview_stands_still_and_says_why(page, site, text):
    game = site.post("/fortresses", text=text)["id"]
    page.goto(f"{site.url}/u/dork")
    page.locator(f'[data-preview="{game}"]').first.hover()
    expect(page.get_by_text("Too slow to preview.")).to_be_visible()


def test_a_large_fortress_is_not_parsed_for_a_preview(page, site):
    game = site.post("/fortresses", text="// A long remark.\n" * 22_000 + ONE_CRATE)["id"]
    page.goto(f"{site.url}/u/dork")
    page.locator(f'[data-preview="{game}"]').first.hover()
    expect(page.get_by_text("Too large to preview.")).to_be_visible()
    page.mouse.move(0, 0)
    expect(page.get_by_text("Too large to preview.")).to_be_hidden()


def test_a_stopped_run_still_gives_a_gif_of_what_was_seen(page, site):
    game = site.post("/fortresses", text=SLOW_TICK, listed=False)["id"]
    page.goto(f"{site.url}/f/{game}/play")
    button(page, "Look inside").click()
    button(page, "Step").click()
    expect(cue(page)).to_contain_text("paused at tick 0")
    button(page, "Share").click()
    assert saved_by(page, button(page, "Save a GIF")).path().read_bytes().startswith(b"GIF89a")

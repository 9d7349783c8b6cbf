"""What the board shows beyond its cells' contents, and what a screen reader is told of it."""

import pytest
from playwright.sync_api import expect

from fortress.model.vocabulary import BOARD, PALETTE
from tests.support.browser import accessibility_faults, press
from tests.support.player import board, picture
from tests.support.texts import ONE_CRATE

PIT = """\
-- FORTRESS --
seed: 1

@ - Knight
-- NODES --
0: play_move
-- WHENEVER --
touch O then lose
key action then take O ahead

O - Pit
-- NODES --
0: idle

-- INIT FORT --
####
#@O#
####
"""
COLOURS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Set(new Uint32Array(data.buffer));
    const hex = (pixel, shift) => (pixel >> shift & 255).toString(16).padStart(2, 0);
    return [...pixels].map(pixel => `#${hex(pixel, 0)}${hex(pixel, 8)}${hex(pixel, 16)}`);
}"""


def test_a_game_is_won_and_read_by_ear(page, visit):
    visit(ONE_CRATE)
    reader = page.get_by_role("application")
    for key, words in [
        ("Shift+ArrowUp", "wall, at 1, 0."),
        ("Shift+ArrowUp", "The edge of the board."),
        ("c", "you, at 1, 1. down: empty. up: wall. right: empty. left: wall."),
        ("v", "Crate, at 3, 1."),
        ("Shift+ArrowRight", "empty, at 4, 1."),
    ]:
        reader.press(key)
        expect(reader.locator("[aria-live]")).to_have_text(words)
    expect(reader).to_be_in_viewport(ratio=1)
    assert accessibility_faults(page) == []
    for key, words in [
        ("ArrowUp", "Blocked by a wall."),
        ("ArrowRight", "Moved to 2, 1."),
        ("ArrowRight", "Moved to 3, 1. You pushed Crate."),
        ("z", "After 2 moves. You are at 2, 1."),
    ]:
        page.keyboard.press(key)
        expect(page.locator(".announcer")).to_have_text(words)
    press(page, "RRR")
    expect(page.get_by_role("status").filter(has_text="You win")).to_be_visible()


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", 1), ("reduce", 0)])
def test_a_step_glides_unless_motion_is_reduced(page, visit, clock, motion, glides):
    page.emulate_media(reduced_motion=motion)
    visit(ONE_CRATE)
    page.wait_for_load_state("networkidle")
    press(page, ".")  # which takes the title away
    clock.run_for(500)
    press(page, "R")
    assert page.locator(".glides").count() == glides
    clock.run_for(150)
    assert page.locator(".glides").count() == 0


def test_a_facing_shows_and_a_loss_shows_both(page, visit):
    visit(PIT)
    page.wait_for_load_state("networkidle")
    press(page, "U")
    facing_up = picture(page)
    press(page, "D")
    assert picture(page) != facing_up
    shown = set(board(page).evaluate(COLOURS)) & {BOARD.controlled, *PALETTE.values()}
    press(page, "R")
    expect(page.get_by_text("You lose")).to_be_visible()
    assert len(shown) == 4  # the plate, the glyph on it, the pointer and the pit
    assert shown <= set(board(page).evaluate(COLOURS))

import json
import re
import shlex
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.browser import ARROWS, PHONE
from tests.support.player import board, shared
from tests.support.studio import button
from tests.support.texts import LEVEL_REPLAYS, example

TICK_MS = 200
RUNWAY = f"""\
-- FORTRESS --
seed: 1
realtime: {1000 // TICK_MS}

@ - Runner
-- NODES --
0: play_move

-- INIT FORT --
################
#@.............#
################
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def expect_column(page, x):
    expect(board(page)).to_have_accessible_name(re.compile(f"You are at {x}, 1"))


def test_a_real_time_game_is_won_and_its_replay_ends_alike_in_python(page, visit, clock, tmp_path):
    text = example("snake")
    world = fortress.parse(text)
    assert world.realtime == 1000 // TICK_MS
    visit(text)
    expect(board(page)).to_be_visible()
    for turn, key in enumerate(LEVEL_REPLAYS["snake"][0]):
        if key != "." or turn == 0:
            page.keyboard.press(ARROWS[key])
        # Half a tick more at first, so that each key falls midway between two ticks.
        clock.run_for(TICK_MS + (turn == 0) * TICK_MS // 2)
    expect(page.get_by_text("You win")).to_be_visible()
    clock.resume()

    (tmp_path / "FILE").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", *shlex.split(shared(page, "Command")), "--json"]
    frame = json.loads(subprocess.check_output(command, cwd=tmp_path).splitlines()[-1])
    assert frame["status"] == "won"
    cells = {(one["x"], one["y"]) for one in frame["instances"]}
    reader = page.get_by_role("application")
    readings = {}
    for _ in cells:
        reader.press("v")
        words, x, y = re.split(", (?:at )?", reader.locator("[aria-live]").inner_text()[:-1])
        readings[int(x), int(y)] = words
    assert set(readings) == cells
    for one in frame["instances"]:
        entity = next(entity for entity in world.entities if entity.glyph == one["glyph"])
        assert ("you" if entity.playable else entity.label) in readings[one["x"], one["y"]]


def test_a_held_key_repeats_at_each_tick_until_focus_is_lost(page, visit, clock):
    visit(RUNWAY)
    expect_column(page, 1)
    for _ in range(10):  # all but the first are the keyboard's repeats
        page.keyboard.down("ArrowRight")
    clock.run_for(TICK_MS * 7 // 2)
    expect_column(page, 4)
    page.evaluate("dispatchEvent(new Event('blur'))")
    clock.run_for(TICK_MS * 3)
    expect_column(page, 4)


def test_a_game_that_was_hidden_waits_for_a_key(page, visit, clock):
    visit(RUNWAY.replace("play_move", "move ahead\n-- WHENEVER --\nkey any then face key"))
    expect_column(page, 1)
    page.keyboard.press("ArrowRight")
    clock.run_for(TICK_MS * 3 // 2)
    for hidden in (True, False):
        page.evaluate(HIDE, hidden)
        clock.run_for(TICK_MS * 3)
    expect_column(page, 2)
    page.keyboard.press("ArrowRight")
    clock.run_for(TICK_MS * 3 // 2)
    expect_column(page, 3)


@pytest.mark.browser_context_args(**PHONE)
def test_the_pad_can_be_held(page, visit, clock):
    visit(RUNWAY)
    box = button(page, "Right").bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    browser = page.context.new_cdp_session(page)
    browser.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    clock.run_for(TICK_MS * 7 // 2)
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    clock.run_for(TICK_MS * 3)
    expect_column(page, 4)


def test_a_gamepad_plays(page, visit, clock):
    visit(RUNWAY)
    expect_column(page, 1)
    page.evaluate(
        """() => {
            window.pad = { axes: [1, 0], buttons: [] };
            navigator.getGamepads = () => [null, pad];
            dispatchEvent(new Event("gamepadconnected"));
        }"""
    )
    clock.run_for(TICK_MS * 5 // 2)
    page.evaluate("pad.axes = [0, 0]")
    clock.run_for(TICK_MS * 3)
    expect_column(page, 3)


def test_a_hint_pauses_the_game_and_so_is_still_true_when_it_comes(page, visit):
    visit(example("mole-mine"))
    expect(board(page)).to_be_visible()
    page.keyboard.press("Space")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("button", name="Show me")).to_be_visible(timeout=60_000)
    expect(page.get_by_role("button", name="Start")).to_be_visible()

import json

import pytest
from playwright.sync_api import expect

from fortress.examples import load_examples
from fortress.model.vocabulary import BOARD
from tests.support.browser import PHONE, expect_tick, press
from tests.support.requirements import ROOT
from tests.support.texts import ONE_CRATE, POND, with_settings

REPLAYS = json.loads((ROOT / "tests/examples/replays.json").read_bytes())


@pytest.fixture
def play(page, site):
    return lambda text: page.goto(f"{site.url}/f/{site.post('/fortresses', text=text)['id']}/play")


@pytest.mark.parametrize("stem", REPLAYS)
def test_an_example_from_the_gallery_is_won_with_no_click_first(page, site, stem):
    page.goto(site.url)
    page.get_by_role("link", name=load_examples()[stem].name).click()
    page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_url("**/play")
    press(page, REPLAYS[stem])
    expect(page.get_by_text("You win")).to_be_visible()


def test_start_pause_and_reset_drive_the_clock_and_the_log(page, play):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    play(with_settings(POND, "seed: 1"))
    log = page.get_by_role("log")
    page.clock.run_for(6 * 160)
    expect_tick(page, 6)
    expect(log).to_contain_text("6 Frog #1 moved to")
    first_run = log.text_content()

    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(6 * 160)
    expect_tick(page, 6)

    page.keyboard.press("r")
    expect(log).to_have_text("Nothing has happened yet.")
    page.keyboard.press("p")
    page.clock.run_for(6 * 160)
    expect(log).to_have_text(first_run)


def test_keys_still_play_after_a_click_and_never_scroll(page, play):
    page.set_viewport_size({"width": 700, "height": 300})
    play(ONE_CRATE)
    page.get_by_role("button", name="Reset").click()
    scrolled = page.evaluate("scrollY")
    press(page, "D.D.")
    page.keyboard.press("w")
    expect_tick(page, 5)
    expect(page.get_by_role("img", name="You are at 1, 1")).to_be_visible()
    assert page.evaluate("scrollY") == scrolled


def test_the_player_stands_on_cyan_wherever_it_goes(page, play):
    def colour_at(x, y):
        """Just inside the middle of the cell's top edge."""
        return page.get_by_role("img", name="The board").evaluate(
            """(canvas, [x, y]) => {
                const size = canvas.width / 8;
                const context = canvas.getContext("2d");
                const { data } = context.getImageData((x + 0.5) * size, y * size + 1, 1, 1);
                return "#" + [...data].slice(0, 3).map(n => n.toString(16).padStart(2, 0)).join("");
            }""",
            [x, y],
        )

    play(ONE_CRATE)
    press(page, "D")
    expect_tick(page, 1)
    assert [colour_at(1, 1), colour_at(1, 2)] == [BOARD.floor, BOARD.controlled]


@pytest.mark.browser_context_args(**PHONE)
def test_a_game_is_won_and_played_again_by_touch(page, play):
    play(ONE_CRATE)
    for _ in range(4):
        page.get_by_role("button", name="Right").tap()
    expect(page.get_by_text("You win")).to_be_in_viewport()
    page.get_by_role("button", name="Go again").tap()
    expect_tick(page, 0)


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_board_and_the_pad_fit_a_phone_and_the_ending_covers_no_key(page, play, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    play(ONE_CRATE.partition("#")[0] + "###\n#X#\n#.#\n#*#\n#@#\n###\n")
    for part in (page.get_by_role("img", name="The board"), page.get_by_label("Down")):
        expect(part).to_be_in_viewport(ratio=1)
    box = page.get_by_label("Up").bounding_box()
    for _ in range(3):
        page.touchscreen.tap(box["x"] + box["width"] - 2, box["y"] + 2)
    expect(page.get_by_text("You win")).to_be_visible()

import pytest
from playwright.sync_api import expect

from fortress.examples import load_examples
from fortress.model.vocabulary import BOARD
from tests.support.browser import PHONE, expect_tick, press
from tests.support.player import (
    board,
    colour_at,
    cue,
    look_inside,
    open_panel,
    picture,
    shared,
    swipe,
)
from tests.support.studio import button, load, tab
from tests.support.texts import ONE_CRATE, REPLAYS, SEEDED_POND, example


@pytest.mark.parametrize("stem", ["crates", "castle-thief"])
def test_an_example_from_the_gallery_is_won_with_no_click_first(page, site, stem):
    page.goto(site.url)
    page.get_by_role("link", name=load_examples()[stem].name).click()
    page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_url("**/play")
    press(page, REPLAYS[stem])
    expect(page.get_by_text("You win")).to_be_visible()


@pytest.mark.journey
def test_start_pause_and_reset_drive_the_clock_and_the_log(page, play, clock):
    play(SEEDED_POND)
    log = page.get_by_role("log")
    clock.run_for(1050)
    expect_tick(page, 6)
    expect(log).to_contain_text("6 Frog #1 moved to")
    first_run = log.text_content()

    button(page, "Pause").click()
    clock.run_for(1050)
    expect_tick(page, 6)

    page.keyboard.press("r")
    expect(log).to_have_text("Nothing has happened yet.")
    page.keyboard.press("p")
    clock.run_for(1050)
    expect(log).to_have_text(first_run)


def test_a_hidden_tab_runs_no_tick_and_makes_up_for_none(page, play, clock):
    def set_hidden(hidden):
        page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    play(SEEDED_POND)
    clock.run_for(1050)
    set_hidden(True)
    clock.run_for(60_000)
    expect_tick(page, 6)
    set_hidden(False)
    clock.run_for(200)
    expect_tick(page, 7)


def test_a_machine_that_slept_makes_up_for_no_tick(page, play, clock):
    play(SEEDED_POND)
    clock.run_for(1020)
    clock.fast_forward(60_000)
    expect_tick(page, 6)


# Observers are told in the order of their making, so the player's own has heard by then.
UNTIL_NOTICED = """(board, inSight) => new Promise(noticed => {
    const check = entries => entries.at(-1).isIntersecting === inSight && noticed();
    new IntersectionObserver(check).observe(board);
})"""


def test_an_embedded_run_stops_while_it_is_off_screen(page, site, clock):
    def scroll_to(y):
        page.evaluate("y => scrollTo(0, y)", y)
        board(embedded).evaluate(UNTIL_NOTICED, y == 0)

    look_inside(page)
    fortress_id = site.post("/fortresses", text=SEEDED_POND)["id"]
    page.goto(f"{site.url}/f/{fortress_id}/play")
    code = shared(page, "Embed code")
    blog = {"content_type": "text/html", "body": f'{code}<div style="height: 5000px"></div>'}
    page.route("**/blog", lambda route: route.fulfill(**blog))
    page.goto(f"{site.url}/blog")
    embedded = page.frame_locator("iframe")
    expect_tick(embedded, 0)
    scroll_to(3000)
    clock.run_for(5000)
    scroll_to(0)
    clock.run_for(1050)
    expect_tick(embedded, 6)


def test_the_player_stands_on_cyan_wherever_it_goes(page, play):
    play(ONE_CRATE)
    press(page, "D")
    expect_tick(page, 1)
    assert [colour_at(page, 1, y, 8) for y in (1, 2)] == [BOARD.floor, BOARD.controlled]


def test_a_rule_that_loses_is_told_before_the_game_and_after_it(page, play, site):
    fortress_id = play(example("until-dawn"))
    words = "Zombie touches the Gravedigger"
    expect(page.get_by_text("Lose when")).to_have_text(f"Lose when a {words}")
    press(page, "." * 59)
    expect(page.get_by_text(f"You lose A {words}.")).to_be_visible()
    page.goto(f"{site.url}/f/{fortress_id}")
    expect(page.locator(".goals")).to_contain_text(f"when a {words}")


def test_the_goal_shows_its_progress_and_the_ending_says_why(page, play):
    play(ONE_CRATE.replace("win:", "lose: ticks 5\nwin:"))
    press(page, "R")
    expect(page.get_by_text("Win when")).to_have_text("Win when every Crate is on a Target 0 of 1")
    expect(page.get_by_text("Lose when")).to_have_text("Lose when tick 5 is reached 4 to go")
    press(page, "RRR")
    expect(page.get_by_text("You win Every Crate is on a Target. 4 moves.")).to_be_visible()
    page.keyboard.press("r")
    press(page, ".....")
    expect(page.get_by_text("You lose Tick 5 is reached. 5 moves.")).to_be_visible()


def test_a_win_that_needs_only_one_more_turn_says_so(page, play):
    play(ONE_CRATE.replace("all * on X", "ticks 3"))
    press(page, "D")
    expect(cue(page)).to_be_empty()
    press(page, "U")
    expect(cue(page)).to_have_text("One more turn wins: skip it.")


def test_autopilot_plays_until_it_is_switched_off(page, play, clock):
    play(example("crates"))
    open_panel(page, "Settings")
    page.get_by_label("Autopilot").check()
    clock.run_for(1050)
    expect_tick(page, 6)
    page.get_by_label("Autopilot").uncheck()
    clock.run_for(1050)
    press(page, ".")
    expect_tick(page, 7)


def test_seed_speed_font_and_size_are_remembered(page, play, clock):
    play(example("guard-dog"))
    open_panel(page, "Settings")
    page.get_by_role("textbox", name="Seed").fill("my own")
    page.keyboard.press("Enter")
    page.get_by_label("Speed").select_option(label="20/s")
    page.get_by_label("Size").select_option(label="up to 16 pixels")
    page.get_by_label("Font").select_option(label="VT323")
    page.reload()
    clock.run_for(1020)
    expect_tick(page, 20)
    assert board(page).bounding_box()["width"] == 19 * 16
    open_panel(page, "Settings")
    expect(page.get_by_role("textbox", name="Seed")).to_have_value("my own")
    expect(page.get_by_label("Font").locator(":checked")).to_have_text("VT323")

    play(SEEDED_POND)
    open_panel(page, "Settings")
    expect(page.get_by_role("textbox", name="Seed")).to_have_value("1")


def test_each_of_the_six_fonts_draws_another_board(page, play):
    play(ONE_CRATE)
    open_panel(page, "Settings")
    expect(page.get_by_label("Font")).to_be_visible()
    pictures = set()
    for font in page.get_by_label("Font").locator("option").all_text_contents()[1:]:
        page.evaluate("font => document.fonts.load(`16px '${font}'`)", font)
        page.get_by_label("Font").select_option(label=font)
        pictures.add(picture(page))
    assert len(pictures) == 6


@pytest.mark.journey
def test_a_hint_lasts_while_it_is_followed_and_can_play_itself_out(page, play):
    play(ONE_CRATE)
    button(page, "Hint").click()
    expect(cue(page)).to_contain_text("Go right. 4 moves to win.", timeout=120_000)
    press(page, "R")
    expect(cue(page)).to_contain_text("Go right. 3 moves to win.")
    press(page, "D")
    expect(cue(page)).to_be_empty()
    button(page, "Hint").click()
    expect(cue(page)).to_contain_text("Go up. 4 moves to win.")
    button(page, "Show me").click()
    expect(page.get_by_text("The solver wins")).to_be_visible()
    expect(page.get_by_text("Not ranked: the solver made some moves.")).to_be_visible()


def test_a_hint_says_when_a_game_is_stuck_and_how_far_to_undo(page, play):
    play(ONE_CRATE.replace("@.*..X", "X@.*.."))
    press(page, "RRRLL")
    button(page, "Hint").click()
    expect(cue(page)).to_contain_text("From here it cannot be won.", timeout=120_000)
    button(page, "Undo 3 moves").click()
    expect_tick(page, 2)


def test_publishing_a_game_shows_the_verdict_and_its_seed(studio):
    verdict = "With seed 7, it can be won in 4 moves."
    load(studio, ONE_CRATE)
    button(studio, "Publish").click()
    expect(studio.get_by_role("dialog")).to_contain_text(verdict, timeout=120_000)
    button(studio.get_by_role("dialog"), "Publish").click()
    studio.wait_for_url("**/f/*")
    expect(studio.get_by_text(verdict)).to_be_visible()


def test_a_run_goes_on_from_the_live_board_to_the_play_tab(studio):
    load(studio, ONE_CRATE)
    studio.get_by_role("tabpanel").focus()
    press(studio, "RR")
    tab(studio, "Play")
    press(studio, "RR")
    expect(studio.get_by_text("You win")).to_be_visible()


@pytest.mark.browser_context_args(**PHONE)
def test_an_example_is_won_on_the_pad_and_again_by_swipes(page, play):
    names = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
    play(example("ducklings"))
    button(page, "Skip").tap()
    button(page, "Undo move").tap()
    for key in REPLAYS["ducklings"]:
        button(page, names[key]).tap()
    expect(page.get_by_text("You win")).to_be_in_viewport()
    button(page, "Go again").tap()
    expect_tick(page, 0)
    scrolled = page.evaluate("scrollY")
    swipe(page, REPLAYS["ducklings"])
    expect(page.get_by_text("You win")).to_be_visible()
    assert page.evaluate("scrollY") == scrolled


@pytest.mark.browser_context_args(**PHONE)
@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_board_and_the_pad_fit_a_phone_and_the_ending_takes_no_stray_tap(page, visit, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visit(ONE_CRATE.partition("#")[0] + "###\n#X#\n#.#\n#*#\n#@#\n###\n")
    for part in (board(page), button(page, "Down")):
        expect(part).to_be_in_viewport(ratio=1)
    box = button(page, "Up").bounding_box()
    for _ in range(3):
        page.touchscreen.tap(box["x"] + box["width"] - 2, box["y"] + 2)
    expect(page.get_by_text("You win")).to_be_visible()

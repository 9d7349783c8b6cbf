import pytest
from playwright.sync_api import expect

from tests.support.browser import expect_tick, press
from tests.support.player import board, open_panel
from tests.support.studio import button, region
from tests.support.texts import ONE_CRATE, REPLAYS, example

SCHEMES = {
    "arrows": ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"],
    "wasd": ["w", "s", "a", "d", "f"],
    "vi": ["k", "j", "h", "l", ";"],
}


def expect_at(page, x, y):
    expect(board(page)).to_have_accessible_name(f"The board, 8 by 4. You are at {x}, {y}.")


def type_on_layout(page, code, key, shift=False):
    browser = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "code": code, "key": key, "modifiers": 8 * shift}
        browser.send("Input.dispatchKeyEvent", event)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_an_example_that_needs_all_five_keys_is_won_under_each_scheme(page, play, scheme):
    keys = REPLAYS["runaway-piglets"]
    assert set(keys) == set("UDLR.")
    play(example("runaway-piglets"))
    for key in keys:
        page.keyboard.press(SCHEMES[scheme]["UDLR.".index(key)])
    expect(page.get_by_text("You win")).to_be_visible()


def test_a_key_shows_on_the_next_frame_with_no_request(page, play):
    play(ONE_CRATE)
    page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.evaluate(
        """() => {
            const canvas = document.querySelector(".board canvas");
            const before = canvas.toDataURL();
            const nextFrame = () => new Promise(requestAnimationFrame);
            window.changed = new Promise(pressed => addEventListener("keydown", pressed, true))
                .then(nextFrame)
                .then(() => canvas.toDataURL() !== before);
        }"""
    )
    press(page, "D")
    assert (page.evaluate("window.changed"), requests) == (True, [])


def test_keys_play_and_never_scroll_after_a_click_on_any_control(page, play):
    page.set_viewport_size({"width": 700, "height": 300})
    play(ONE_CRATE)
    press(page, "D")
    controls = [
        *(button(page, name) for name in ("Step", "Pause", "Undo move", "X-ray", "Next instance")),
        page.get_by_role("slider"),
        page.get_by_label("Heat"),
        region(page, "X-ray").get_by_role("heading"),
        page.get_by_role("log"),
        page.get_by_role("radio", name="Settings"),
        page.get_by_label("Speed"),
    ]
    for control in controls:
        page.keyboard.press("r")
        press(page, "..")
        control.click()
        if button(page, "X-ray").get_attribute("aria-pressed") == "true":
            expect(region(page, "X-ray")).to_be_visible()  # it scrolls into view once fetched
        if control is controls[-1]:
            page.keyboard.press("Escape")  # which closes its list
        page.keyboard.press("r")
        scrolled = page.evaluate("scrollY")
        press(page, "D.RU.")
        expect_tick(page, 5)
        expect_at(page, 2, 1)
        assert page.evaluate("scrollY") == scrolled
    expect(page.get_by_label("Speed").locator(":checked")).to_have_text("6/s")


def test_a_control_that_was_reached_by_tab_keeps_its_own_keys(page, play):
    play(ONE_CRATE)
    press(page, "RR")
    button(page, "Step back").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    press(page, "LL")
    expect_tick(page, 0)
    page.keyboard.press("Shift+Tab")
    press(page, ".")
    expect_tick(page, 1)
    expect_at(page, 2, 1)


def test_typing_in_a_field_plays_nothing(page, play):
    play(ONE_CRATE)
    press(page, "D")
    open_panel(page, "Settings")
    seed = page.get_by_role("textbox", name="Seed")
    seed.clear()
    seed.press_sequentially("wasd pr hjkl;z.x")
    expect(seed).to_have_value("wasd pr hjkl;z.x")
    expect_tick(page, 1)
    expect(button(page, "Pause")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "U")
    expect_tick(page, 2)


def test_azerty_moves_by_place_and_takes_shortcuts_by_character(page, play):
    play(ONE_CRATE)
    for code, key in [("KeyS", "s"), ("KeyD", "d"), ("KeyW", "z"), ("KeyA", "q")]:
        type_on_layout(page, code, key)
    expect_tick(page, 4)
    expect_at(page, 1, 1)
    type_on_layout(page, "KeyW", "Z", shift=True)
    expect_at(page, 2, 1)
    type_on_layout(page, "KeyM", ",")
    expect_at(page, 2, 2)


@pytest.mark.parametrize(("code", "key"), [("KeyO", "r"), ("KeyR", "к")], ids=["Dvorak", "Russian"])
def test_r_resets_on_other_layouts(page, play, code, key):
    play(ONE_CRATE)
    press(page, "D")
    type_on_layout(page, code, key)
    expect_tick(page, 0)


@pytest.mark.parametrize("command", ["Control", "Meta"])
def test_the_usual_keys_undo_and_redo_a_move_but_not_from_a_field(page, play, command):
    play(ONE_CRATE)
    press(page, "DRR")
    for key in ("z", "z", "Shift+z", "d"):
        page.keyboard.press(f"{command}+{key}")
    expect_at(page, 2, 2)
    open_panel(page, "Settings")
    page.get_by_role("textbox", name="Seed").press(f"{command}+z")
    expect_tick(page, 2)


def test_a_key_that_is_never_let_go_is_not_stuck(page, play, clock):
    play(ONE_CRATE)
    page.keyboard.down("ArrowRight")
    page.evaluate("dispatchEvent(new Event('blur'))")
    clock.run_for(5000)
    expect_tick(page, 1)

"""What a friend who opens a link gets, before they look inside."""

import pytest
from playwright.sync_api import expect

import fortress
from benchmarks.browser import PAINTED
from fortress.examples import load_examples
from tests.support.browser import PHONE, accessibility_faults, press
from tests.support.games import TOLL_ROAD
from tests.support.player import board, choose_level, cue, level_button, swipe
from tests.support.studio import button, load, saved, tab, unfold
from tests.support.texts import ONE_CRATE, SEEDED_POND

# Its levels are won by R, RR and RRR.
THREE_GEMS = """\
-- FORTRESS --
name: Three Gems
seed: 1
win: no g
lose: ticks 6

-- FORTRESS NUMBERS --
gems: 0 shown

@ - Miner
-- NODES --
0: play_move
-- WHENEVER --
touch g then take g here, change gems by 1

g - Gem
-- NODES --
0: idle
""" + "".join(
    f"\n-- FORTRESS LEVEL --\n######\n#{row}#\n######\n" for row in ("@g..", "@.g.", "@..g")
)
BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, { get() { throw new Error("blocked"); } });"""


def ending(page):
    return page.locator(".ending")


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        a[start] < b[start] + b[side] and b[start] < a[start] + a[side]
        for start, side in (("x", "width"), ("y", "height"))
    )


def test_every_level_is_won_by_keyboard_and_the_wins_are_remembered(page, site, visit):

    game = visit(THREE_GEMS)
    expect(page.locator(".title-card")).to_contain_text("Three Gems")
    expect(page.get_by_role("log").or_(page.get_by_label("Timeline"))).to_have_count(0)
    press(page, "R")
    expect(page.locator(".title-card")).to_have_count(0)
    expect(ending(page)).to_contain_text("You win No Gem is left. 1 move, gems 1.")
    assert not overlap(ending(page), board(page))
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}/f/{game}/play#level=2")

    page.goto("about:blank")
    page.goto(f"{site.url}/f/{game}/play")
    expect(level_button(page)).to_have_text("Level 2/3")
    level_button(page).press("Enter")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        ["Level 1✓ won", "Level 2", "Level 3"]
    )
    assert accessibility_faults(page) == []
    button(page, "Level 3").press("Enter")
    press(page, "RRR")
    expect(ending(page)).to_contain_text("You have won 2 of the 3 levels.")
    assert accessibility_faults(page) == []
    another = page.get_by_role("link", name="Another game")
    expect(another).not_to_have_attribute("href", "/")
    assert site.get(another.get_attribute("href")).is_success
    assert game not in another.get_attribute("href")
    button(page, "Play level 2").press("Enter")
    press(page, "RR")
    expect(ending(page)).to_contain_text("You have won all 3 levels.")


@pytest.mark.browser_context_args(**PHONE)
def test_every_level_is_won_by_touch_with_storage_blocked(page, visit):
    page.add_init_script(BLOCK_STORAGE)
    visit(THREE_GEMS)
    swipe(page, "R")
    button(page, "Next level").tap()
    for _ in range(2):
        button(page, "Right").tap()
    button(page, "Next level").tap()
    swipe(page, "RRR")
    expect(page.get_by_text("You have won all 3 levels.")).to_be_in_viewport()
    assert not overlap(ending(page), board(page))


def test_a_win_that_was_only_watched_is_not_ticked(page, visit):
    visit(THREE_GEMS, "#seed=1&keys=RRR&tick=3&level=3&replay=2")
    expect(ending(page)).to_contain_text("You have won 0 of the 3 levels.")
    assert "keys=RRR" in page.url


def test_a_game_is_liked_from_its_ending(page, site, visit):
    account = {"username": "admirer", "password": "a long enough password"}
    page.goto(f"{site.url}/register")
    for route in ("users", "login"):
        assert page.request.post(f"{site.url}/api/v1/{route}", data=account).ok
    game = visit(ONE_CRATE)
    press(page, "RRRR")
    button(page, "Like it").click()
    expect(page.get_by_text("You like it")).to_be_visible()
    assert site.get(f"/api/v1/fortresses/{game}").json()["likes"] == 1


def test_look_inside_is_remembered_and_the_x_ray_opens_it(page, visit):
    visit(ONE_CRATE)
    page.keyboard.press("x")
    expect(page.locator(".xray")).to_be_visible()
    page.reload()
    expect(page.get_by_role("log")).to_be_visible()
    button(page, "Look inside").click()
    page.reload()
    expect(page.locator(".title-card")).to_be_visible()
    expect(page.get_by_role("log")).to_have_count(0)


def test_a_world_opens_running_with_its_chart_unless_motion_is_reduced(page, visit):
    visit(SEEDED_POND)
    expect(button(page, "Pause")).to_be_visible()
    expect(page.locator(".chart canvas")).to_be_visible()
    page.emulate_media(reduced_motion="reduce")
    visit(SEEDED_POND)
    expect(button(page, "Start")).to_be_visible()
    assert accessibility_faults(page) == []


def test_the_fortress_page_plays_in_place_but_leaves_a_reader_the_keys(page, site):
    page.goto(f"{site.url}/f/{site.post('/fortresses', text=THREE_GEMS, listed=False)['id']}")
    expect(page.get_by_text("Click or tap here to play")).to_be_visible()
    press(page, "RD")
    page.wait_for_function("() => scrollY > 0")
    expect(page.locator(".title-card")).to_be_visible()
    page.locator(".stage-board").click()
    press(page, "R")
    button(page, "Next level").click()
    press(page, "RR")
    expect(ending(page)).to_contain_text("2 moves")
    expect(page.get_by_role("log")).to_have_count(0)


def test_the_player_fills_the_screen_and_still_plays(page, visit):
    visit(THREE_GEMS)
    button(page, "Full screen").click()
    page.wait_for_function("() => document.fullscreenElement?.matches('.player')")
    choose_level(page, 2)
    press(page, "RR")
    expect(page.get_by_text("You win")).to_be_in_viewport()
    button(page, "Leave full screen").click()
    page.wait_for_function("() => !document.fullscreenElement")


def test_the_offline_file_looks_inside_and_offers_nothing_that_needs_a_server(page, site, tmp_path):
    game = site.post("/fortresses", text=THREE_GEMS, listed=False)["id"]
    (tmp_path / "game.html").write_bytes(site.get(f"/f/{game}/offline.html").content)
    offline = page.context.new_page()
    offline.goto((tmp_path / "game.html").as_uri() + "#level=3")
    offline.keyboard.press("x")
    expect(offline.locator(".xray")).to_be_visible()
    press(offline, "RRR")
    expect(ending(offline)).to_contain_text("You have won 1 of the 3 levels.")
    expect(offline.get_by_role("link")).to_have_count(0)
    expect(button(offline, "Hint").or_(button(offline, "Share"))).to_have_count(0)


def test_a_maker_switches_hints_off_and_is_told_what_a_random_seed_costs(studio):
    load(studio, ONE_CRATE.replace("seed: 7\n", ""))
    tab(studio, "Play")
    expect(button(studio, "Hint")).to_be_visible()
    tab(studio, "Fortress")
    unfold(studio, "More settings")
    studio.get_by_role("checkbox", name="Hints").uncheck()
    tab(studio, "Play")
    expect(button(studio, "Reset")).to_be_visible()
    expect(button(studio, "Hint")).to_have_count(0)
    assert not saved(studio).hints
    button(studio, "Publish").click()
    expect(studio.get_by_role("dialog")).to_contain_text("it will have no leaderboard")


@pytest.mark.browser_context_args(**PHONE)
def test_on_a_phone_a_hint_and_the_ending_stay_in_sight_above_the_x_ray(page, play):
    play(TOLL_ROAD, "#level=2")
    button(page, "X-ray").tap()
    page.keyboard.press("e")
    button(page, "Hint").tap()
    expect(cue(page)).to_contain_text("Go right.", timeout=120_000)
    page.get_by_role("log").scroll_into_view_if_needed()
    expect(cue(page)).to_be_in_viewport(ratio=1)
    press(page, "RRR")
    expect(page.get_by_text("You win")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 640, "height": 360})
    assert page.get_by_label("Timeline").bounding_box()["width"] > 200


def shapes_of(game):
    """The first level of each size."""
    numbered = reversed(list(enumerate(game.levels, 1)))
    return {(len(level.map[0]), len(level.map)): number for number, level in numbered}.values()


def test_every_bundled_board_has_most_of_a_laptop_and_the_width_of_a_phone(page, site, new_context):
    page.set_viewport_size({"width": 1366, "height": 768})
    phone = new_context(**PHONE, device_scale_factor=3).new_page()
    areas, widths = {}, {}
    for stem, game in load_examples().items():
        if not game.playable:
            continue
        address = site.post("/fortresses", text=fortress.dumps(game), listed=False)["id"]
        for level in shapes_of(game):
            for screen in (page, phone):
                screen.goto(f"{site.url}/f/{address}/play#level={level}")
                if game.level_count > 1:
                    expect(level_button(screen)).to_contain_text(f"Level {level}/")
                screen.evaluate(PAINTED)
            box = board(page).bounding_box()
            areas[stem, level] = box["width"] * box["height"] / (1366 * 768)
            widths[stem, level] = board(phone).bounding_box()["width"] / 360
    assert {shape: area for shape, area in areas.items() if area < 0.42} == {}
    # Cells are whole device pixels.
    assert {shape: width for shape, width in widths.items() if width < 0.98} == {}

from playwright.sync_api import expect

from tests.support.browser import expect_tick, press
from tests.support.player import open_panel, picture, step
from tests.support.studio import button
from tests.support.texts import ONE_CRATE, SEEDED_POND

TEN_MOVES = "DRLRLRLRLR"
RANDOM_POND = SEEDED_POND.replace("seed: 1", "seed: __RANDOM__")


def seed_of(page):
    open_panel(page, "Settings")
    return page.get_by_role("textbox", name="Seed").input_value()


def test_a_reload_resumes_a_game_with_its_undone_moves_and_its_score(page, play):
    play(ONE_CRATE)
    press(page, TEN_MOVES)
    page.keyboard.press("z")
    before = picture(page)
    page.reload()
    expect_tick(page, 9)
    assert picture(page) == before
    page.keyboard.press("Control+Shift+z")
    press(page, "URRR")
    expect(page.get_by_text("14 moves.")).to_be_visible()
    page.reload()
    expect(button(page, "Add my score anonymously")).to_be_visible()


def test_a_random_run_outlasts_resets_and_a_reload(page, play, clock):
    play(RANDOM_POND)
    step(page, 5)
    first = seed_of(page), picture(page)
    page.keyboard.press("r")
    step(page, 3)
    second = seed_of(page), picture(page)
    page.keyboard.press("r")
    page.reload()
    button(page, "Previous run").click()
    clock.run_for(100)
    assert (seed_of(page), picture(page)) == second
    page.get_by_label("Go back to").select_option(label=f"tick 5, with seed {first[0]}")
    clock.run_for(100)
    assert (seed_of(page), picture(page)) == first


def test_a_link_is_followed_when_it_is_opened_and_not_again_on_a_reload(page, site, play):
    address = f"{site.url}/f/{play(ONE_CRATE)}/play#seed=7&keys=R&tick=1&replay=1"
    press(page, TEN_MOVES)
    page.goto(f"{site.url}/sign-in")
    page.goto(address)
    expect_tick(page, 1)
    press(page, "RR")
    page.reload()
    expect_tick(page, 3)
    button(page, "Other branch").click()
    expect_tick(page, 10)
    page.goto(f"{site.url}/sign-in")
    page.goto(address)
    expect_tick(page, 1)


def test_two_tabs_each_keep_their_own_run(page, play):
    play(ONE_CRATE)
    other = page.context.new_page()
    other.goto(page.url)
    press(page, "DR")
    press(other, "DRRR")
    for tab, tick in [(page, 2), (other, 4), (page, 2)]:
        tab.reload()
        expect_tick(tab, tick)


def test_an_embedded_game_resumes_and_undoes_a_reset(page, site, play):
    page.goto(f"{site.url}/f/{play(ONE_CRATE)}/embed")
    press(page, "DR")
    page.reload()
    expect_tick(page, 2)
    page.keyboard.press("r")
    button(page, "Other branch").click()
    expect_tick(page, 2)

"""Levels, numbers, speech and the action key."""

import pytest
from playwright.sync_api import expect

import fortress
from fortress.model.prose.sentences import MachineWording
from tests.support.browser import PHONE, press
from tests.support.games import TOLL_ROAD
from tests.support.player import cue, level_button, shared
from tests.support.requirements import DATA
from tests.support.studio import button, load, region, rules, saved, tab, write

WORLDS = sorted((DATA.parent / "search" / "worlds").glob("*.txt"))
BELL = """\
-- FORTRESS --
seed: 1
-- FORTRESS NUMBERS --
rings: 0 shown
pull: 1 from 1 to 9 slider

@ - Ringer
-- NODES --
0: play_move
-- WHENEVER --
key action then change rings by pull, say "Ring {rings}"
rings >= 5 then win

-- FORTRESS LEVEL --
####
#@.#
####

-- FORTRESS LEVEL --
name: Tower
#####
#..@#
#####
"""
ROOMS = """\
-- FORTRESS --
view: 4x3

@ - Guest
-- NODES --
0: play_move

o - Owl
-- NODES --
0: idle

-- INIT FORT --
########
#..@..o#
########
"""
TWO_CRATES = """\
-- FORTRESS --
solid: *
win: all * on X

@
-- NODES --
0: play_push *

*
-- NODES --
0: idle

X
-- NODES --
0: idle

-- INIT FORT --
#####
#...#
#####
-- INIT ENT POS --
@-[1, 1]
*-[2, 1]
*-[3, 1]
"""


def test_a_game_with_levels_is_won_shared_and_resumed(page, play):
    play(BELL)
    numbers = page.get_by_role("list", name="Numbers")
    expect(numbers).to_have_text("rings0pull1Put back")
    page.keyboard.press("e")
    expect(page.get_by_role("status", name="Last said")).to_have_text("Ringer Ring 1")
    page.get_by_role("slider", name="pull").fill("4")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You win")).to_be_visible()
    button(page, "Next level").click()
    level = level_button(page)
    expect(level).to_have_text("Level 2/2")
    page.get_by_role("slider", name="pull").fill("2")
    page.keyboard.press("Enter")
    assert shared(page, "This moment").endswith("keys=X&tick=1&level=2&set=0.pull.2&replay=2")
    page.reload()
    expect(level).to_have_text("Level 2/2")
    expect(numbers).to_have_text("rings2pull2Put back")
    button(page, "X-ray").click()
    expect(page.get_by_role("list", name="Reasons")).to_contain_text("rings is 2")


def test_a_real_time_game_goes_on_at_its_makers_speed(page, play, clock):
    play(BELL.replace("seed: 1", "seed: 1\nrealtime: 5"))
    expect(page.get_by_role("combobox", name="Speed").locator(":checked")).to_have_text("5/s")
    clock.run_for(1000)
    page.keyboard.press("e")
    page.keyboard.press("e")
    clock.run_for(1100)
    assert "&tick=5&" in shared(page, "This moment")
    expect(page.get_by_role("list", name="Numbers")).to_contain_text("rings2")


def test_a_view_shows_the_players_room_and_a_click_hits_its_cell(page, play):
    play(ROOMS)
    board = page.get_by_role("img", name="The board")
    box = board.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(4 / 3)
    first_room = board.screenshot()
    press(page, "R")
    assert board.screenshot() != first_room
    page.mouse.click(box["x"] + box["width"] * 5 / 8, box["y"] + box["height"] / 2)
    expect(page.locator(".xray")).to_contain_text("Owl")


def test_a_slider_outlasts_a_reset_until_it_is_put_back(page, play):
    play(BELL)
    slider = page.get_by_role("slider", name="pull")
    slider.fill("4")
    button(page, "Reset").click()
    expect(slider).to_have_value("4")
    button(page, "Put back").click()
    expect(slider).to_have_value("1")
    expect(button(page, "Put back")).to_be_hidden()


def sentences_of(entity, world):
    """Made in Python, apart from the browser's own wording."""
    words = MachineWording(entity, world.labels())
    found = [
        f"Always, {words.phrases.condition(rule.parts) or 'at every turn'}: "
        + words.consequence(rule)
        for rule in entity.whenever
    ]
    for node, numbers in enumerate(entity.exits()):
        edges = [entity.edges[number] for number in numbers]
        for edge in edges:
            always = "at once" if edges[0].fallback else "otherwise"
            condition = words.phrases.condition(edge.parts) or always
            found.append(f"While {words.doing(node)}, {condition}: {words.outcome(edge)}")
    return found


@pytest.mark.parametrize("path", WORLDS, ids=lambda path: path.stem)
def test_the_studio_shows_and_runs_a_world(studio, path):
    load(studio, path.read_text(encoding="utf-8"))
    world = saved(studio)
    cast = region(studio, "The cast").get_by_role("radio")
    for number, entity in enumerate(world.entities):
        cast.nth(number).check()
        assert rules(studio) == sentences_of(entity, world)
        expect(studio.locator(".node-line")).to_have_count(len(entity.nodes))
    write(studio)
    tab(studio, "Fortress")
    expect(studio.locator(".easel")).to_be_visible()
    tab(studio, "Play")
    button(studio, "Step").click()  # which pauses it, so that the subject stays
    button(studio, "X-ray").click()
    expect(region(studio, "X-ray")).to_contain_text("facing")
    assert saved(studio) == world == fortress.load(path)


@pytest.mark.browser_context_args(**PHONE)
def test_a_later_level_is_linked_to_hinted_and_scored(page, site):
    game = site.post("/fortresses", text=TOLL_ROAD, listed=False)["id"]
    level = page.locator(".level-name")
    page.goto(f"{site.url}/f/{game}")
    page.get_by_role("link", name="Level 2: <i>Far").click()
    expect(level).to_have_text("2. <i>Far")
    page.keyboard.press("Enter")
    button(page, "Hint").click()
    expect(cue(page)).to_contain_text("Go right. 3 moves to win.", timeout=120_000)
    expect(cue(page)).to_be_in_viewport()
    press(page, "RRR")
    button(page, "Add my hinted score anonymously").click()
    page.get_by_role("link", name="You rank 1").click()
    expect(page.get_by_role("heading", name="Level 2")).to_be_visible()
    page.get_by_role("link", name="Watch").click()
    expect(page.get_by_text("dork wins")).to_be_visible()
    expect(level).to_have_text("2. <i>Far")


def test_a_link_to_a_level_leaves_the_seed_to_chance_and_the_run_to_be_played(page, site, play):
    game = play(BELL.replace("seed: 1\n", ""), "#level=2")
    level = level_button(page)
    expect(button(page, "Pause")).to_be_visible()
    first = shared(page, "This moment")
    button(page, "Reset").click()
    assert shared(page, "This moment") != first
    page.goto(f"{site.url}/f/{game}")
    page.get_by_role("link", name="Level 1", exact=True).click()
    expect(level).to_have_text("Level 1/2")
    page.goto(f"{site.url}/f/{game}/play#level=9")
    expect(cue(page)).to_have_text("There is no level 9, so this is the first.")


def test_a_crate_on_a_target_looks_unlike_one_that_is_not(page, play):
    def board(level):
        play(f"{TWO_CRATES}{level}")
        return page.get_by_role("img", name="The board").screenshot()

    assert board("X-[2, 1]") != board("X-[3, 1]")

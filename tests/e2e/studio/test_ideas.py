"""Each part of the design partner, from its button to a published fortress."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import fortress
from benchmarks.teachers import ARENA, keys_of, likeness, timid
from fortress.sprites.drawings import library
from tests.support.browser import PHONE, accessibility_faults, expect_tick, press
from tests.support.people import PASSWORD
from tests.support.player import choose_level
from tests.support.requirements import DATA
from tests.support.studio import button, download, load, more, publish, radio, saved, start, tab
from tests.support.texts import STARTER, example

WORLDS = DATA.parent / "search" / "worlds"
SLOW = 120_000  # the first search on a new machine waits for the compiler


def ideas(page, name):
    page.set_default_timeout(SLOW)
    button(page, "Ideas").click()
    radio(page, name).click()
    return page.get_by_role("dialog")


def published(page, site):
    publish(page)
    return fortress.parse(site.get(f"/api/v1/fortresses/{page.url.split('/')[-1]}/text").text)


def first_offer(dialog):
    offer = dialog.get_by_role("listitem").filter(has=dialog.page.get_by_role("button")).first
    offer.wait_for()
    return offer


@pytest.mark.journey
def test_a_surprise_moves_and_opens_as_a_new_draft(studio, site):
    studio.set_default_timeout(SLOW)
    start(studio, "Surprise me")
    dialog = studio.get_by_role("dialog")
    with studio.expect_request(lambda r: "surprises" in r.url and r.post_data_json["many"] == 1):
        dialog.get_by_label("From few to many").fill("1")
    picture = first_offer(dialog).locator("canvas").first.element_handle()
    expect(button(dialog, "Open")).to_have_count(6)
    still = picture.evaluate("canvas => canvas.toDataURL()")
    studio.wait_for_function("([it, still]) => it.toDataURL() !== still", arg=[picture, still])
    assert accessibility_faults(studio) == []
    name = first_offer(dialog).get_by_role("heading").inner_text()
    button(first_offer(dialog), "Open").click()
    button(studio, "Go back").click()
    expect(studio.get_by_role("heading", name="My pond")).to_be_visible()
    more(studio, "Drafts")
    button(studio.get_by_role("dialog").get_by_role("listitem").first, "Open").click()
    world = published(studio, site)
    assert (world.name, world.width) == (name, 24)


def test_breeding_goes_on_from_each_pick_and_keeps_what_is_locked(studio, site):
    dialog = ideas(studio, "Breed")
    dialog.get_by_label("the map").check()
    dialog.get_by_label("Heron", exact=True).check()
    button(first_offer(dialog), "Pick").click()
    once = saved(studio)
    button(first_offer(dialog), "Pick").click()
    expect(dialog).to_contain_text("2 variations")
    assert accessibility_faults(studio) == []
    button(dialog, "Undo the last").click()
    button(dialog, "Done").click()
    world = published(studio, site)
    assert world.entities == once.entities != STARTER.entities
    assert (world.entity("H"), world.instances) == (STARTER.entity("H"), STARTER.instances)


@pytest.mark.browser_context_args(**PHONE)
def test_a_suggested_entity_is_added_undone_and_redone_on_a_phone(studio, site):
    offer = first_offer(ideas(studio, "Suggest an entity"))
    expect(offer).to_contain_text(re.compile(r"About \d+ kinds? of interaction"))
    assert studio.get_by_role("dialog").evaluate("it => it.scrollWidth === it.clientWidth")
    name = offer.locator("h3 bdi").inner_text()
    button(offer, "Add").tap()
    button(studio.get_by_role("status"), "Undo").tap()
    assert saved(studio) == STARTER
    button(studio, "Redo").tap()
    world = published(studio, site)
    assert world.entities[3].name == name
    assert world.instances[-1].glyph == world.entities[3].glyph


def test_a_suggested_sprite_credits_its_source(studio, site):
    studio.get_by_label("Name").fill("Big wolves")
    button(studio, "Sprite").click()
    button(studio, "Suggest a sprite").click()
    expect(button(studio, "Rolled sprite 12")).to_be_visible()
    assert accessibility_faults(studio) == []
    button(studio.get_by_role("dialog"), "Wolf").last.click()
    wolf = fortress.example("boom-and-bust").entity("W")
    assert published(studio, site).entity("H").sprite == wolf.sprite
    expect(studio.get_by_role("link", name="Boom and Bust")).to_be_visible()


def test_naming_an_entity_offers_its_sprite_and_the_library_can_be_browsed(studio, site):
    drawn = {one.name: one.sprite for one in library()}
    studio.get_by_label("Name").fill("Dragons")
    button(studio, "Use the picture of Dragon").click()
    assert fortress.parse(download(studio)).entity("H").sprite.rows == drawn["Dragon"].rows
    studio.get_by_label("Name").fill("Wizard")
    expect(button(studio, "Use the picture of Wizard")).to_be_visible()
    button(studio, "Sprite").click()
    button(studio, "Suggest a sprite").click()
    radio(studio, "Library").check()
    studio.get_by_label("Kind").select_option(label="Food")
    expect(button(studio, "Apple")).to_be_visible()
    assert accessibility_faults(studio) == []
    studio.get_by_label("Search the library").fill("robots")
    button(studio, "Robot").click()
    expect(button(studio, "Use the picture of Wizard")).to_be_hidden()
    assert published(studio, site).entity("H").sprite.rows == drawn["Robot"].rows


def test_a_player_teaches_a_rival_and_then_their_own_replacement(studio, site):
    studio.request.post(
        f"{site.url}/api/v1/users", data={"username": "tutor", "password": PASSWORD}
    )
    studio.request.post(
        f"{site.url}/api/v1/login", data={"username": "tutor", "password": PASSWORD}
    )
    load(studio, fortress.dumps(replace(ARENA, seed="1")))
    dialog, keys = ideas(studio, "Teach by playing"), keys_of(timid, 1, 200)
    press(studio, keys[:40])
    assert accessibility_faults(studio) == []
    button(dialog, "Learn from my play").click()
    expect(dialog).to_contain_text("Play 110 more", timeout=SLOW)
    studio.keyboard.press("Escape")
    expect_tick(studio, 0)  # the live board took none of those keys
    button(studio, "Ideas").click()
    press(studio, keys[40:])
    expect(dialog).to_contain_text("200 keys in 1 run")
    button(dialog, "Learn from my play").click()
    expect(dialog).to_contain_text("if a Stalker is within 3, flee from it")
    button(dialog, "Put in my backpack").click()
    expect(button(dialog, "In your backpack")).to_be_visible()
    assert accessibility_faults(studio) == []
    button(dialog, "Join as a rival").click()
    assert saved(studio).entities[-1].name == "Rival Player"
    button(studio.get_by_role("status"), "Undo").click()
    button(studio, "Ideas").click()
    button(dialog, "Learn from my play").click()
    button(dialog, "Replace the player").click()
    assert likeness(published(studio, site), timid) >= 0.95
    (kept,) = studio.request.get(f"{site.url}/api/v1/backpack").json()["items"]
    assert [node["action"] for node in kept["entity"]["nodes"]] == ["chase", "flee"]


def test_any_entity_can_be_played_over_several_runs_and_a_reload(studio):
    dialog = ideas(studio, "Teach by playing")
    dialog.get_by_label("Whom you play").select_option(label="Reed")
    press(studio, "DDL")
    button(dialog, "Another run").click()
    press(studio, "ULRR")
    studio.keyboard.press("z")
    studio.keyboard.press("z")
    expect(dialog).to_contain_text("5 keys in 2 runs")
    studio.reload()
    ideas(studio, "Teach by playing")
    expect(dialog).to_contain_text("5 keys in 2 runs")
    button(dialog, "Forget it all").click()
    expect(dialog).to_contain_text("0 keys in 0 runs")


def test_sparring_survives_a_busy_server_and_gives_new_rules(studio, site):
    busy = {"status": 503, "json": {"detail": "The server is busy."}}
    studio.route("**/ideas/bouts", lambda route: route.fulfill(**busy), times=1)
    dialog = ideas(studio, "Spar")
    expect(dialog.get_by_role("alert")).to_contain_text("The server is busy.")
    button(dialog, "Try again").click()
    expect(dialog).to_contain_text("Heron catches", timeout=SLOW)
    dialog.get_by_label("Who spars").select_option(label="Frog")
    expect(dialog).to_contain_text("Frog lives")
    button(dialog, "Keep these rules").click()
    world = published(studio, site)
    assert [one == old for one, old in zip(world.entities, STARTER.entities, strict=True)] == [
        True,
        False,
        True,
    ]


def test_a_role_with_no_offer_is_explained(studio):
    load(studio, example("rock-paper-scissors"))
    dialog = ideas(studio, "Suggest an entity")
    expect(dialog).to_contain_text("No enemy. Nothing here moves", timeout=SLOW)


def test_a_blank_draft_is_told_to_start_from_a_surprise(studio):
    start(studio, "Blank")
    expect(ideas(studio, "Breed")).to_contain_text("no one is on its map yet")


def test_the_player_waits_while_another_entity_is_taught(studio):
    load(studio, fortress.dumps(replace(ARENA, seed="1")))
    dialog = ideas(studio, "Teach by playing")
    dialog.get_by_label("Whom you play").select_option(label="Stalker")
    expect(dialog).to_contain_text("The player waits meanwhile.")
    press(studio, "LURD")
    with studio.expect_request("**/ideas/lessons") as asked:
        button(dialog, "Learn from my play").click()
    practised = fortress.from_json(asked.value.post_data_json["fortress"])
    assert [one.name for one in practised.entities if one.playable] == ["Stalker"]
    expect(dialog).to_contain_text("only the player can have one", timeout=SLOW)
    button(dialog, "Keep these rules").click()
    pairs = zip(saved(studio).entities, ARENA.entities, strict=True)
    assert [one.name for one, old in pairs if one != old] == ["Stalker"]


def test_a_player_that_cannot_be_taught_is_told_so_before_it_is_played(studio):
    load(studio, (WORLDS / "snake.txt").read_text("utf-8"))
    dialog = ideas(studio, "Teach by playing")
    expect(dialog.get_by_role("status")).to_contain_text("Head cannot be taught: its keys do not")
    expect(button(dialog, "Learn from my play")).to_have_count(0)


def test_ideas_are_for_the_level_on_the_board(studio):
    load(studio, (WORLDS / "burrow.txt").read_text("utf-8"))
    before = saved(studio)
    tab(studio, "Play")
    choose_level(studio, 2)
    tab(studio, "Entities")
    dialog = ideas(studio, "Teach by playing")
    expect(dialog).to_contain_text("This works on level 2")
    press(studio, "RD")
    with studio.expect_request("**/ideas/lessons") as asked:
        button(dialog, "Learn from my play").click()
    assert [run["level"] for run in asked.value.post_data_json["replays"]] == [2]
    radio(studio, "Suggest an entity").click()
    button(first_offer(dialog), "Add").click()
    after = saved(studio)
    assert after.level(1) == before.level(1)
    assert after.level(2).instances[-1].glyph == after.entities[-1].glyph

"""The drafts, links, preferences and files of release 0.1.0 open whole."""

import json

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.browser import expect_tick, press
from tests.support.player import look_inside, open_panel, shared
from tests.support.released import BROWSER, RELEASED, losses
from tests.support.studio import (
    FORM,
    button,
    census,
    download,
    editor,
    give_file,
    problems,
    radio,
    tab,
)

SLOW = 120_000  # the first run on a new machine waits for the compiler


def store(page, site, items):
    page.goto(f"{site.url}/healthz")
    page.evaluate("items => Object.assign(localStorage, items)", items)


def open_draft(page, site, name):
    draft = BROWSER["drafts"][name]
    store(page, site, {draft["key"]: draft["stored"]})
    page.goto(f"{site.url}/studio?draft={draft['key'].removeprefix('fortress.draft.')}")
    return json.loads(draft["stored"])


def downloaded(page):
    return FORM.dump_python(fortress.parse(download(page)), mode="json")


def text_on_show(page):
    tab(page, "Text")
    expect(editor(page)).to_contain_text("A first puzzle")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor(page).click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+C")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_remix_in_the_making_opens(page, site):
    old = open_draft(page, site, "remix")
    expect(census(page)).to_contain_text("Röver 猫")
    assert losses(old["fortress"], downloaded(page)) == []


def test_a_draft_keeps_its_text_with_the_comments(page, site):
    old = open_draft(page, site, "commented")
    expect(census(page)).to_contain_text("Keeper")
    assert text_on_show(page) == old["typed"]["text"]
    assert losses(old["fortress"], downloaded(page)) == []


@pytest.mark.parametrize(("name", "first"), [("faulty", "Heron"), ("faulty_then_edited", "Stork")])
def test_a_draft_keeps_both_its_faulty_text_and_what_last_ran(page, site, name, first):
    old = open_draft(page, site, name)
    expect(census(page)).to_contain_text(first)
    assert text_on_show(page) == old["typed"]["text"]
    expect(problems(page)).to_contain_text("play_psuh")


def test_a_studio_link_opens(page, site):
    page.goto(site.url + BROWSER["studio_link"]["address"])
    expect(census(page)).to_contain_text("Röver 猫")
    assert losses(BROWSER["studio_link"]["fortress"], downloaded(page)) == []


def test_the_replay_of_a_draft_opens_one_move_from_its_win(page, site):
    page.goto(site.url + BROWSER["draft_replay"])
    expect_tick(page, 3)
    press(page, "R")
    expect(page.get_by_text("You win")).to_be_visible()


def test_a_replay_opens_at_its_tick_with_its_seed_and_keys(page, site):
    replay = BROWSER["replay"]
    game = site.post("/fortresses", text=replay["text"], listed=False)["id"]
    look_inside(page)
    page.goto(f"{site.url}/f/{game}/play{replay['fragment']}")
    expect_tick(page, 10)
    assert shared(page, "Command") == replay["command"]


def test_the_preferences_hold(page, site):
    game = site.post("/fortresses", text=BROWSER["replay"]["text"], listed=False)["id"]
    kept = BROWSER["preferences"] | BROWSER["tutorial"]
    store(page, site, {key.replace(BROWSER["preferences_id"], game): kept[key] for key in kept})
    page.goto(f"{site.url}/f/{game}/play")
    button(page, "Look inside").click()
    open_panel(page, "Settings")
    expect(page.get_by_role("textbox", name="Seed")).to_have_value("it's $a & 猫")
    page.get_by_label("Autopilot").check()  # which brings the choice of speed
    for label, choice in (("Font", "Fira Code"), ("Size", "up to 24 pixels"), ("Speed", "20/s")):
        expect(page.get_by_label(label).locator("option:checked")).to_have_text(choice)
    page.goto(f"{site.url}/studio")
    expect(button(page, "Sprites")).to_be_visible()  # which is offered while glyphs are on show


@pytest.mark.parametrize("link", BROWSER["lab_links"].values(), ids=BROWSER["lab_links"])
@pytest.mark.browser_context_args(reduced_motion="reduce")  # so it starts paused
def test_a_lab_link_opens_the_same_moment(page, site, link):
    old = link["request"]
    with page.expect_request("**/frames") as sent:
        page.goto(site.url + link["address"])
    asked = sent.value.post_data_json
    assert losses({part: old[part] for part in ("run", "step", "watch")}, asked) == []
    expect(page.get_by_text(f"Step {old['step']:,}", exact=True)).to_be_visible(timeout=SLOW)
    route = sent.value.url.partition("/api/v1")[2]
    answer = site.stream(route, **{**asked, "frames": 1})[-1]
    assert losses(link["last_update"]["result"], answer["result"]) == []


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_a_species_is_loaded(page, site):
    species = (RELEASED / "species.json").read_bytes()
    page.goto(f"{site.url}/lab/creatures")
    expect(page.get_by_text("Step 0", exact=True)).to_be_visible(timeout=SLOW)
    radio(page, "Species").click()
    with page.expect_request(lambda sent: '"species":{' in (sent.post_data or "")) as sent:
        give_file(page, button(page, "Load a species"), species)
    assert losses(json.loads(species), sent.value.post_data_json["run"]["species"]) == []
    expect(page.get_by_text("They can mate now")).to_be_visible(timeout=SLOW)

import json
import random

import pytest
from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.browser import expect_tick, press
from tests.support.requirements import DATA
from tests.support.studio import (
    add_rule,
    button,
    cell,
    census,
    details,
    download,
    drafts,
    drag,
    editor,
    load,
    middle,
    open_rule,
    problems,
    publish,
    radio,
    rules,
    saved,
    sentence,
    share,
    start,
    tab,
    unfold,
    write,
)
from tests.support.texts import ONE_CRATE


def rename(page, name):
    page.get_by_role("textbox", name="Name").fill(name)


def stored_names(page):
    """The first entity of each stored draft."""
    stored = page.evaluate("Object.values(localStorage)")
    return sorted(json.loads(draft)["fortress"]["entities"][0]["name"] for draft in stored)


def test_edits_during_play_stay_and_the_run_never_writes_to_the_map(page, site):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(f"{site.url}/studio")
    page.clock.run_for(5100)
    open_rule(page, "within").get_by_role("combobox").fill("6")
    expect_tick(page, 0)
    page.clock.run_for(5100)
    tab(page, "Fortress")
    drag(page, cell(page, 1, 6))
    edited = saved(page)
    page.clock.run_for(5100)
    expect_tick(page, 30)
    for control in ("Pause", "Reset"):
        button(page, control).click()
    page.reload()
    assert rules(page)[0] == "While wandering, if a Frog is within 6: chase it"
    details(page).get_by_label("alert").check()
    assert saved(page).instances == edited.instances
    assert [(p.x, p.y) for p in edited.instances if p.glyph == "H"] == [(13, 3), (1, 6)]


def test_an_edit_restarts_the_board_on_the_same_seed_even_a_random_one(studio):
    def seed_in_use():
        tab(studio, "Play")
        radio(studio, "Settings").check()
        seed = studio.get_by_role("textbox", name="Seed").input_value()
        tab(studio, "Fortress")
        return seed

    tab(studio, "Fortress")
    unfold(studio, "More settings")
    studio.get_by_label("A new seed for each run").check()
    seed = seed_in_use()
    drag(studio, cell(studio, 1, 6))
    expect(census(studio)).to_contain_text("Heron2")
    assert seed_in_use() == seed != "1"


def edit_machine(page, rng):
    tab(page, "Entities")
    radio(page, rng.choice(["Heron", "Frog", "Reed"])).click()
    add_rule(page, rng.choice(["hunt", "flee", "guard"]))
    page.get_by_role("option").nth(rng.randrange(3)).click()


def edit_graph(page, rng):
    tab(page, "Entities")
    x, y = middle(page.locator(".graph-node").first)
    drag(page, (x, y), (x + rng.randint(9, 20), y - 9))


def edit_sprite(page, rng):
    tab(page, "Entities")
    button(page, "Sprite").click()
    drag(page, *(cell(page, rng.randrange(8), rng.randrange(8), (8, 8)) for _ in range(3)))
    button(page, "Sprite").click()


def edit_map(page, rng):
    tab(page, "Fortress")
    radio(page, rng.choice(["Wall", "Eraser", "Frog"])).click()
    drag(page, *(cell(page, rng.randrange(16), rng.randrange(8)) for _ in range(3)))


def edit_text(page, rng):
    write(page)
    editor(page).press("ControlOrMeta+Home")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("End")
    page.keyboard.type(f" {rng.randrange(99)}")
    button(page, "Save to the visual editors").click()
    expect(page.get_by_role("tab", name="Entities")).to_have_attribute("aria-selected", "true")


def test_after_random_edits_in_every_editor_undo_gives_the_first_text_and_redo_the_last(studio):
    rng, first = random.Random(1), download(studio)
    edits = [edit_machine, edit_graph, edit_sprite, edit_map, edit_text] * 5
    for edit in rng.sample(edits, len(edits)):
        edit(studio, rng)
    last = download(studio)
    assert first != last
    for keys, text in (("ControlOrMeta+Z", first), ("ControlOrMeta+Shift+Z", last)):
        for _ in edits:
            studio.keyboard.press(keys)
        assert download(studio) == text


def test_drafts_are_listed_renamed_copied_opened_and_deleted(studio):
    rename(studio, "Stork")
    rows = drafts(studio)
    button(rows, "Copy").click()
    button(rows.filter(has_text="My pond copy"), "Rename").click()
    studio.get_by_label("New name").fill("Second")
    studio.keyboard.press("Enter")
    button(rows.filter(has_text="Second"), "Open").click()
    rename(studio, "Crane")
    rows = drafts(studio)
    for step in ("Delete", "Delete for good"):
        button(rows.filter(has_text="My pond"), step).click()
    expect(rows).to_contain_text(["Second"])
    assert stored_names(studio) == ["Crane"]


def test_two_tabs_on_one_draft_lose_neither_version(studio):
    rename(studio, "Stork")
    other = studio.context.new_page()
    other.goto(studio.url)
    rename(other, "Crane")
    rename(studio, "Egret")
    expect(studio.get_by_text("Another tab or device changed this draft")).to_be_visible()
    assert stored_names(studio) == ["Crane", "Egret"]
    for page, name in ((studio, "Egret"), (other, "Crane")):
        page.reload()
        expect(radio(page, name)).to_be_checked()


def test_a_link_a_remix_and_new_never_replace_a_draft(studio, site):
    rename(studio, "First")
    studio.goto(share(studio))
    tab(studio, "Entities")
    rename(studio, "Linked")
    studio.goto(f"{site.url}/studio?remix={site.listed()['Crates']['id']}")
    rename(studio, "Remixed")
    start(studio, "A small pond")
    rename(studio, "New")
    assert stored_names(studio) == ["First", "Linked", "New", "Remixed"]
    studio.goto(f"{site.url}/studio")
    expect(radio(studio, "New")).to_be_checked()


def test_a_draft_of_version_1_opens(studio):
    stored = (DATA / "draft-1.json").read_text(encoding="utf-8")
    studio.evaluate("stored => localStorage.setItem('fortress.draft.old', stored)", stored)
    studio.reload()
    expect(editor(studio)).to_have_text("Half a thought")
    expect(census(studio)).to_contain_text("Ant")


def test_a_corrupt_draft_stops_nothing_and_is_kept(studio):
    stored = (DATA / "draft-1.json").read_text(encoding="utf-8").replace('"move"', '"fly"')
    studio.evaluate("stored => localStorage.setItem('fortress.draft.bad', stored)", stored)
    studio.reload()
    expect(studio.get_by_text("A draft is damaged")).to_be_visible()
    rename(studio, "Stork")
    with studio.expect_download() as file:
        button(drafts(studio).filter(has_text="Damaged"), "Download").click()
    assert file.value.path().read_text(encoding="utf-8") == stored


BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
FULL = """for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
}"""


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_with_no_storage_everything_works_and_not_saved_shows(page, site, storage):
    page.add_init_script(storage)
    page.goto(f"{site.url}/studio")
    load(page, ONE_CRATE)
    expect(page.get_by_text("not saved")).to_be_visible()
    start(page, "Blank")
    button(drafts(page), "Open").click()
    press(page, "RRRR")
    expect(page.get_by_text("You win")).to_be_visible()
    publish(page, name="Unsaved")
    expect(page.get_by_role("heading", name="Unsaved")).to_be_visible()


def test_with_the_server_down_only_text_and_publishing_wait_and_say_so(page, tmp_path):
    with Site(tmp_path) as site:
        page.goto(f"{site.url}/studio")
        site.stop()
        add_rule(page, "be the player")
        tab(page, "Fortress")
        radio(page, "Wall").click()
        drag(page, cell(page, 11, 3))
        tab(page, "Play")
        press(page, "LL")
        expect(page.get_by_role("img", name="You are at 12, 3")).to_be_visible()

        tab(page, "Text")
        expect(problems(page)).to_contain_text("The server cannot be reached")
        button(page, "Download").click()
        expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
        button(page, "Publish").click()
        dialog = page.get_by_role("dialog")
        button(dialog, "Publish").click()
        expect(dialog).to_contain_text("The server cannot be reached. Your draft is kept.")

        site.start()
        expect(editor(page)).to_contain_text("0: play_move")
        expect(page.get_by_text("cannot be reached")).to_have_count(0)
        button(dialog, "Publish").click()
        expect(page.get_by_text("Just published")).to_be_visible()


def test_a_draft_outlives_publishing_and_goes_on_as_a_remix(studio):
    add_rule(studio, "flee", "Reed")
    publish(studio, name="First edition")
    studio.go_back()
    expect(sentence(studio, "flee from it")).to_be_visible()
    button(studio, "Publish").click()
    button(studio, "Publish as a new fortress").click()
    button(studio.get_by_role("dialog"), "Publish").click()
    expect(studio.get_by_role("heading", name="First edition remix")).to_be_visible()
    expect(studio.get_by_text("Remixed from")).to_contain_text("First edition")

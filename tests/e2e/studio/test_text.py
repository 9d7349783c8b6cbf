import pytest
from playwright.sync_api import expect

from tests.support.browser import expect_tick, press
from tests.support.studio import (
    button,
    census,
    drop_file,
    editor,
    give_file,
    more,
    paste,
    problems,
    publish,
    saved,
    tab,
    write,
)
from tests.support.texts import ONE_CRATE

BROKEN = ONE_CRATE.replace("play_push", "play_psuh")


def test_valid_text_reaches_the_board_and_invalid_text_never_does(studio):
    paste(studio, ONE_CRATE)
    expect(census(studio)).to_contain_text("Keeper")
    studio.keyboard.type("#")
    expect(studio.get_by_text("the last version that could run")).to_be_visible()
    button(studio, "Save to the visual editors").click()
    expect(studio.locator(".toast")).to_contain_text("Not saved to the visual editors. 1 error")
    assert saved(studio).name == "One Crate"
    button(studio, "Publish").click()
    expect(studio.get_by_role("alert")).to_contain_text("fix the error on line 27")
    expect(button(studio, "Publish without it")).to_be_enabled()


def test_invalid_text_outlives_visual_edits_and_a_reload_and_wins_only_when_saved(studio):
    paste(studio, BROKEN)
    tab(studio, "Entities")
    studio.get_by_role("textbox", name="Name").fill("Stork")
    studio.reload()
    button(studio, "Show the text").click()
    problems(studio).get_by_role("button", name="Line 9").click()
    studio.keyboard.type("play_push")
    button(studio, "Validate").click()
    expect(studio.get_by_text("Valid, with 3 entities.")).to_be_visible()
    expect(census(studio)).to_contain_text("Stork")
    button(studio, "Save to the visual editors").click()
    expect(census(studio)).to_contain_text("Keeper")


def test_valid_text_that_waits_behind_a_visual_edit_says_so_and_offers_itself(studio):
    paste(studio, BROKEN)
    tab(studio, "Entities")
    studio.get_by_role("textbox", name="Name").fill("Stork")
    paste(studio, ONE_CRATE)
    expect(problems(studio)).to_contain_text("No errors, but this text is not in use yet.")
    tab(studio, "Play")
    expect(studio.get_by_text("Your text differs from what you have since made")).to_be_visible()
    button(studio, "Show the text").click()
    button(studio, "Use this text").click()
    expect(census(studio)).to_contain_text("Keeper")
    expect(problems(studio)).to_contain_text("No errors.")


def test_tab_completes_a_word_and_enter_never_does(studio):
    write(studio)
    editor(studio).get_by_text("2: idle").click()
    studio.keyboard.press("End")
    studio.keyboard.type("\n3: fl")
    expect(studio.get_by_role("option")).to_contain_text("Steps away from the nearest target")
    studio.keyboard.press("Tab")
    studio.keyboard.press("Control+Space")
    expect(studio.get_by_role("option", name="Reed")).to_be_visible()
    studio.keyboard.type("~\n4: move")
    expect(studio.get_by_role("option", name="move_wall").first).to_be_visible()
    studio.keyboard.type("\n5: die")
    expect(editor(studio)).to_contain_text("3: flee ~4: move5: die")


def test_typing_plays_nothing_until_escape_leaves_the_editor(studio):
    paste(studio, ONE_CRATE)
    expect(census(studio)).to_contain_text("Keeper")
    studio.keyboard.type("// wasd pr")
    press(studio, "L")
    expect_tick(studio, 0)
    # Applying the comment starts the run afresh, which would lose any keys before that.
    studio.wait_for_function(
        """() => Object.values(localStorage).some(
            draft => draft.includes("wasd pr") && draft.includes('"standing":"applied"')
        )"""
    )
    studio.keyboard.press("Escape")
    press(studio, "RRRR")
    expect(studio.get_by_text("You win")).to_be_visible()


def test_a_whole_file_pasted_into_the_middle_replaces_the_text(studio):
    write(studio)
    studio.context.grant_permissions(["clipboard-read", "clipboard-write"])
    studio.evaluate("text => navigator.clipboard.writeText(text)", ONE_CRATE)
    editor(studio).get_by_text("H - Heron").click()
    studio.keyboard.press("ControlOrMeta+V")
    expect(census(studio)).to_have_text("Keeper1Crate1Target1")


@pytest.mark.parametrize("on", ["Text", "Entities"])
def test_a_dropped_file_opens(studio, on):
    tab(studio, on)
    target = editor(studio) if on == "Text" else studio.locator(".react-flow")
    drop_file(studio, target, ONE_CRATE)
    expect(census(studio)).to_have_text("Keeper1Crate1Target1")


def test_a_file_saved_on_windows_opens_and_can_be_undone(studio):
    write(studio)
    windows = ONE_CRATE.replace("\n", "\r\n").encode("utf-8-sig")
    give_file(studio, button(studio, "Open a file"), windows)
    expect(census(studio)).to_contain_text("Keeper")
    studio.keyboard.press("ControlOrMeta+Z")
    expect(editor(studio)).to_contain_text("H - Heron")


@pytest.mark.parametrize(
    ("content", "message"),
    [(ONE_CRATE.encode("utf-16"), "is not UTF-8"), (b"/" * (2**20 + 1), "the limit is 1 MiB")],
    ids=["encoding", "size"],
)
def test_a_file_that_cannot_be_opened_leaves_the_draft(studio, content, message):
    write(studio)
    give_file(studio, button(studio, "Open a file"), content)
    expect(studio.get_by_text(message)).to_be_visible()
    expect(editor(studio)).to_contain_text("Heron")


def test_a_download_opened_later_is_credited_to_its_parent(studio, site):
    more(studio, "New")
    text = site.get(f"/api/v1/fortresses/{site.listed()['Crates']['id']}/text").text
    give_file(studio, button(studio, "Open a file"), text)
    expect(studio.get_by_role("heading", name="Crates")).to_be_visible()
    publish(studio, name="From a file")
    expect(studio.get_by_text("Remixed from")).to_have_text("Remixed from Crates by fortress")

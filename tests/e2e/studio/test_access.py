"""The studio with no mouse, on a phone, and through a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, accessibility_faults, press
from tests.support.studio import (
    Keys,
    add_rule,
    button,
    cell,
    census,
    details,
    edge,
    editor,
    more,
    node,
    open_rule,
    radio,
    region,
    rules,
    sentence,
    tab,
    write,
)


def test_a_fortress_is_made_and_shared_by_keyboard_alone(studio, new_context):
    keys = Keys(studio)
    studio.context.grant_permissions(["clipboard-read", "clipboard-write"])
    keys.press(button(studio, "+ New entity"))
    studio.keyboard.type("Owl")
    keys.press(button(studio, "+ Add a rule"), "hunt", "frog")
    keys.press(button(studio, "Put one on the map"))
    keys.press(node(studio, "waiting"))
    keys.press(node(studio, "finding its way to a Frog"), "after")
    keys.press(button(studio, "Share"))
    keys.press(button(studio, "Copy link"))
    expect(studio.get_by_text("Copied.")).to_be_visible()

    stranger = new_context().new_page()
    stranger.goto(studio.evaluate("navigator.clipboard.readText()"))
    expect(census(stranger)).to_contain_text("Owl1")
    tab(stranger, "Entities")
    radio(stranger, "Owl").click()
    assert "While waiting, after 5 ticks: find its way to a Frog" in rules(stranger)


def test_escape_leaves_every_editor(studio):
    def leaves(target):
        target.focus()
        studio.keyboard.press("Escape")
        expect(target).not_to_be_focused()

    for target in (
        node(studio, "waiting"),
        edge(studio, "after 8 ticks"),
        studio.get_by_label("Name"),
    ):
        leaves(target)
    rule = open_rule(studio, "chase it")
    leaves(rule.get_by_role("combobox"))
    studio.keyboard.press("Escape")
    expect(sentence(studio, "chase it")).to_be_focused()
    button(studio, "+ Add a node").click()
    studio.keyboard.press("Escape")
    expect(region(studio, "Actions")).to_be_hidden()
    open_rule(studio, "chase it")
    details(studio)
    for opener in ("chase it", "More", "Delete this entity"):
        button(studio, opener).click()
        studio.keyboard.press("Escape")
        expect(button(studio, opener)).to_be_focused()
    button(studio, "Sprite").click()
    leaves(studio.get_by_role("application"))
    tab(studio, "Fortress")
    leaves(studio.get_by_role("application"))
    write(studio)
    leaves(editor(studio))


def test_arrows_in_an_editor_do_not_play(studio):
    add_rule(studio, "be the player")
    node(studio, "following the player's keys").focus()
    press(studio, "LL")
    tab(studio, "Fortress")
    studio.get_by_role("application").focus()
    press(studio, "DD")
    studio.keyboard.press("Escape")
    press(studio, "U")
    expect(studio.get_by_role("img", name="You are at 13, 2")).to_be_visible()


@pytest.mark.browser_context_args(**PHONE)
def test_by_touch_alone_add_a_rule_reuse_an_entity_win_and_share(studio):
    def tap(name, *answers):
        button(studio, name).tap()
        for answer in answers:
            studio.wait_for_timeout(500)  # or it would be taken for half of a double tap
            studio.get_by_role("option", name=answer, exact=True).first.tap()
        assert studio.evaluate("document.documentElement.scrollWidth") == 360

    tap("+ Add a rule", "be the player")
    radio(studio, "Reed").tap()
    tap("+ Add a rule", "if it is next to a Heron")
    tap("chase", "die")
    expect(studio.get_by_role("img", name="The board")).to_be_in_viewport(ratio=1)
    node(studio, "waiting").tap()
    expect(button(region(studio, "Graph"), "Delete")).to_be_visible()
    tap("Details")
    tap("Copy")
    studio.get_by_role("tab", name="Fortress").tap()
    studio.touchscreen.tap(*cell(studio, 13, 6))
    tap("Add a goal to win", "no Reed copy is left")
    studio.get_by_role("tab", name="Play").tap()
    for _ in range(3):
        if button(studio, "Down").is_visible():  # the ending takes the pad's place
            tap("Down")
    expect(studio.get_by_text("You win")).to_be_in_viewport()
    tap("Share")
    expect(button(studio, "Copy link")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_any_editor_or_dialog(studio, theme):
    studio.emulate_media(color_scheme=theme)
    button(studio, "Pause").click()  # or lines of the log would go while axe reads them
    button(studio, "+ Add a node").click()
    assert accessibility_faults(studio) == []
    button(studio, "multiply").click()
    open_rule(studio, "chase it")
    details(studio)
    expect(studio.locator("[data-warned=true]")).to_be_visible()
    for opener in ("chase it", "+ Add a rule", "More", "Share", "Publish", "Delete this entity"):
        button(studio, opener).click()
        assert accessibility_faults(studio) == [], opener
        studio.keyboard.press("Escape")
    for name in ("New", "Drafts"):
        more(studio, name)
        assert accessibility_faults(studio) == [], name
        studio.keyboard.press("Escape")
        expect(button(studio, "More")).to_be_focused()
    for opener in (
        node(studio, "multiplying"),
        button(studio, "Sprite"),
        *studio.get_by_role("tab").all(),
    ):
        opener.click()
        assert accessibility_faults(studio) == [], opener

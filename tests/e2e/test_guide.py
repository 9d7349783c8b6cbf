import pytest
from playwright.sync_api import expect

import fortress
from fortress.model.vocabulary import ACTIONS
from tests.support.browser import PHONE, accessibility_faults, expect_tick, press
from tests.support.studio import button, cell, choose, more, publish, region, saved, start, tab


def demo(page, editor):
    return page.locator(f"[data-editor={editor}]")


def test_the_gallery_offers_play_make_and_learn_on_its_first_screen(page, site):
    page.set_viewport_size(PHONE["viewport"])
    for name, heading in (("Play", "Slippery Supper"), ("Make", "My pond"), ("Learn", "The guide")):
        page.goto(site.url)
        link = page.get_by_role("link", name=name, exact=True)
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()


def test_the_guides_fortresses_are_edited_and_played_each_by_itself(page, site):
    page.goto(f"{site.url}/guide")
    assert all(word.meaning in region(page, "Reference").inner_text() for word in ACTIONS.values())
    text, game, rules = (demo(page, editor).first for editor in ("text", "player", "sentences"))
    expect(region(text, "Problems")).not_to_contain_text("Checking")
    text.get_by_role("textbox").press("ControlOrMeta+End")
    press(page, "UU")
    page.keyboard.type("#*....X..#\n")
    expect(text.get_by_role("list", name="Who is here")).to_contain_text("Crate2")
    text.get_by_role("img", name="The board").click(force=True)
    press(page, "RR")
    expect_tick(text, 2)
    expect_tick(game, 0)
    rules.get_by_role("button", name="within 4").click()
    rules.locator(".value-field input").fill("12")
    page.keyboard.press("Enter")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('draft'))") == []
    expect(button(rules, "Undo")).to_be_enabled()
    rules.get_by_role("link", name="Take it to the studio").click()
    tab(page, "Entities")
    expect(region(page, "Rules")).to_contain_text("within 12")


@pytest.mark.parametrize(
    "size",
    [
        pytest.param("desktop", marks=pytest.mark.journey),
        pytest.param("phone", marks=pytest.mark.browser_context_args(**PHONE)),
    ],
)
def test_the_tutorial_notices_each_step_and_ends_in_a_published_game(page, site, size):
    def now(words):
        expect(region(page, "Tutorial")).to_contain_text(words)

    def follow(*names):
        """Press whatever is pointed at, which must be these in turn."""
        for name in names:
            expect(page.locator("[data-pointed]")).to_contain_text(name)
            page.locator("[data-pointed]").click()

    def add(name):
        follow("New entity")
        page.keyboard.type(name)

    def paint(*places):
        for place in places:
            page.locator(".easel").evaluate("it => it.scrollIntoView({block: 'center'})")
            page.mouse.click(*cell(page, *place))

    page.goto(f"{site.url}/guide")
    page.get_by_role("link", name="Make a game in five minutes").click()
    now("1 of 17")
    add("Knight")
    follow("Add a rule")
    choose(page, "be the player")
    follow("Fortress")
    assert accessibility_faults(page) == []
    paint((2, 2))
    follow("Play")
    press(page, "RRL")
    now("something to collect")
    page.reload()
    add("Gem")
    follow("Fortress")
    paint((3, 2), (4, 2), (3, 3))
    follow("Entities", "Knight", "Add a rule")
    choose(page, "keep score", "Gem")
    follow("Fortress", "Add a goal")
    page.get_by_role("dialog").get_by_role("option", selected=True).click()
    now("should be just “no Gem is left”")
    follow("✕")
    page.goto(f"{site.url}/studio?tutorial")
    now("8 of 17")
    follow("Fortress", "Add a goal")
    choose(page, "no Gem is left")
    follow("Entities")
    add("Troll")
    follow("Add a rule")
    choose(page, "hunt", "Knight")
    follow("Fortress")
    paint((14, 6))
    follow("Add a goal")
    choose(page, "no Knight is left")
    follow("Play")
    press(page, fortress.solve(saved(page)).keys)
    expect(page.get_by_role("list", name="Numbers")).to_have_text("score3")
    follow("Fortress", "New level", "Knight")
    paint((2, 2))
    follow("Gem")
    paint((5, 2))
    now("You have made a game")
    assert fortress.solve(saved(page), level=2).keys == "RRR"
    publish(page)
    expect(page.locator(".goals").get_by_text("when no Gem is left")).to_be_visible()
    page.goto(f"{site.url}/studio")
    expect(page.get_by_role("heading", name="My first game")).to_be_visible()
    expect(region(page, "Tutorial")).to_have_count(0)


def test_a_step_can_be_skipped_and_the_tutorial_ended(studio):
    more(studio, "New")
    button(studio, "The tutorial").click()
    button(studio, "Pass").click()
    expect(region(studio, "Tutorial")).to_contain_text("2 of 17")
    button(studio, "End the tutorial").click()
    expect(region(studio, "Tutorial")).to_have_count(0)


def test_the_tutorial_resumes_when_reopened_and_ends_when_done(studio):
    coach = region(studio, "Tutorial")
    start(studio, "The tutorial")
    button(studio, "+ New entity").click()
    studio.keyboard.type("Knight")
    button(studio, "End the tutorial").click()
    start(studio, "Blank")
    start(studio, "The tutorial")
    expect(coach).to_contain_text("Knight will follow your keys")
    expect(button(studio, "Start over")).to_be_visible()
    for _ in range(15):
        button(studio, "Pass").press("Enter")
    expect(coach).to_contain_text("That is all.")
    studio.get_by_role("textbox", name="Name").fill("Squire")
    expect(coach).to_have_count(0)
    start(studio, "The tutorial")
    expect(coach).to_contain_text("1 of 17")

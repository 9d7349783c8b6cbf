"""The Entities tab's sentences, and the one menu that adds them."""

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.studio import (
    add_rule,
    button,
    choose,
    download,
    load,
    open_line,
    open_rule,
    rules,
    saved,
)
from tests.support.texts import ONE_CRATE


def change(page, words, *answers):
    button(open_line(page), words).first.click()
    choose(page, *answers)


def opened(page):
    """The rule that is open, as its slots read."""
    kinds = page.locator(".rule-line").evaluate_all("all => all.map(it => it.dataset.open)")
    return rules(page)[kinds.index("true")]


@pytest.mark.browser_context_args(viewport={"width": 1366, "height": 650})
def test_the_first_draft_shows_few_controls_and_all_its_rules(studio):
    expect(studio.locator(".graph-label")).to_have_count(4)
    controls = studio.locator(".entities").locator("a, button, input, select, summary, [tabindex]")
    assert controls.filter(visible=True).count() <= 27
    for part in studio.locator(".sentence, .graph-node, .graph-label").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_plain_word_finds_its_behaviour(studio):
    button(studio, "+ Add a rule").click()
    for word, found in {"eat": "eat and starve", "shoot": "shoot", "score": "keep score"}.items():
        studio.get_by_role("combobox", name="Find a choice").fill(word)
        expect(studio.get_by_role("option", selected=True)).to_have_text(found)
    studio.keyboard.press("Enter")
    choose(studio, "Reed")
    assert "change score by 1" in rules(studio)[0]


def test_each_part_of_a_rule_is_added_changed_moved_and_removed_and_all_is_undone(studio):
    first = download(studio)
    add_rule(studio, "if it touches a Frog")
    assert opened(studio) == "Always, if it touches a Frog: take it here"
    change(studio, "a Frog", "Reed")
    change(studio, "+ Condition", "25% of the time")
    open_line(studio).get_by_role("combobox").fill("2.5")
    change(studio, "of the time", "Move earlier")
    change(studio, "it touches", "Not: if it does not touch a Reed")
    change(studio, "here", "behind it")
    change(studio, "+ Action", "change a number by 1", "new own number: energy")
    open_line(studio).get_by_role("combobox").last.fill("age / 2")
    change(studio, "+ Action", "say “Hello!”")
    open_line(studio).get_by_role("textbox").fill("猫 {Energy} {what}")
    expect(open_line(studio)).to_contain_text("no number is called what")
    change(studio, "say", "Move earlier")
    spelt = 'chance 2.5 and not touch ~ then take ~ behind, say "猫 {energy} (what)", '
    assert f"{spelt}change energy by age / 2" in fortress.dumps(saved(studio))

    change(studio, "it does not touch", "Remove")
    change(studio, "say", "Remove")
    change(studio, "change", "Remove")
    change(studio, "behind it", "no set place")
    change(studio, "+ Then", "waiting", "chase a Frog")
    assert opened(studio) == "While waiting, 2.5% of the time: take a Reed, and then chase a Frog"
    button(studio, "Try this rule earlier").click()
    expect(studio.locator(".toast")).to_contain_text("“after 8 ticks” is always tried before")
    change(studio, "of the time", "if the way is open ahead")
    button(studio, "Try this rule earlier").click()
    assert rules(studio)[-2:] == [opened(studio), "While waiting, after 8 ticks: wander"]
    change(studio, "Move to…", "always")
    assert rules(studio)[0] == "Always, if the way is open ahead: take a Reed"
    button(studio, "Delete this rule").click()
    expect(button(studio, "+ Add a rule")).to_be_focused()

    while button(studio, "Undo").is_enabled():
        studio.keyboard.press("ControlOrMeta+Z")
    assert download(studio) == first


def test_a_behaviour_offers_to_leave_classic_rules_in_one_step(studio):
    load(studio, ONE_CRATE.replace("-- FORTRESS --\n", "-- FORTRESS --\nrules: classic\n"))
    first = download(studio)
    add_rule(studio, "expire", "Stay classic")
    assert download(studio) == first
    add_rule(studio, "expire")
    choose(studio, "Switch")
    assert (saved(studio).rules, saved(studio).version) == ("online", 2)
    studio.keyboard.press("ControlOrMeta+Z")
    assert download(studio) == first


def test_a_bad_value_is_quoted_when_its_sentence_closes(studio):
    load(studio, ONE_CRATE)
    add_rule(studio, "after 5 ticks")
    open_line(studio).get_by_role("combobox").fill("7 +* 2")
    button(studio, "Done").click()
    expect(studio.locator(".toast")).to_contain_text("“7 +* 2” was not used in place of 5.")


def test_under_classic_rules_only_what_they_can_run_is_offered(studio):
    load(studio, ONE_CRATE.replace("-- FORTRESS --\n", "-- FORTRESS --\nrules: classic\n"))
    button(studio, "+ Add a rule").click()
    expect(studio.get_by_role("option", name="if it touches")).to_have_count(1)
    expect(studio.get_by_role("option", name="if it faces")).to_have_count(0)
    choose(studio, "after 5 ticks")
    expect(button(studio, "+ Action")).to_be_hidden()
    assert saved(studio).version == 1
    assert opened(studio).endswith("after 5 ticks: wander")
    button(open_rule(studio, "While wandering"), "wandering").click()
    expect(studio.get_by_role("option", name="move ahead")).to_have_count(0)

"""Writing that goes through an input method, or runs from right to left."""

import pytest
from playwright.sync_api import expect

from tests.support.studio import (
    button,
    details,
    editor,
    load,
    more,
    paste,
    problems,
    saved,
    tab,
    write,
)

HEBREW = """\
א - כלב
-- NODES --
0: idle
1: move
-- EDGES --
0-1: within ב 4

ב
-- NODES --
0: idle

-- INIT FORT --
#########
#אב.#..ב#
#########
"""


class InputMethod:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def compose(self, *stages):
        for text in stages:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            self.session.send("Input.imeSetComposition", {"text": text, **caret})

    def choose(self, text):
        self.session.send("Input.insertText", {"text": text})


@pytest.fixture
def ime(page):
    return InputMethod(page)


def as_seen(element):
    """Its characters as they stand on the screen, line by line from the left."""
    return element.evaluate(
        """element => {
            const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            const seen = [];
            while (walker.nextNode()) {
                for (const [at, character] of [...walker.currentNode.data].entries()) {
                    const range = new Range();
                    range.setStart(walker.currentNode, at);
                    range.setEnd(walker.currentNode, at + 1);
                    seen.push({ character, box: range.getBoundingClientRect() });
                }
            }
            const isAbove = (a, b) => a.box.bottom - 4 <= b.box.top;
            seen.sort((a, b) => isAbove(b, a) - isAbove(a, b) || a.box.left - b.box.left);
            return seen.map(({ character }) => character).join("");
        }"""
    )


def test_an_entity_takes_its_glyph_from_the_word_that_is_chosen(studio, ime):
    button(studio, "+ New entity").click()
    ime.compose("\N{FULLWIDTH LATIN SMALL LETTER N}", "ね", "ねこ")
    ime.choose("猫")
    expect(details(studio).get_by_role("textbox", name="Glyph")).to_have_value("猫")
    details(studio).get_by_role("textbox", name="Glyph").focus()
    ime.compose("い", "いぬ")
    expect(studio.locator(".toast")).to_be_empty()
    ime.choose("犬")
    made = saved(studio).entities[-1]
    assert (made.name, made.glyph) == ("猫", "犬")


def test_escape_and_enter_belong_to_the_input_method_while_it_composes(studio, ime):
    def stays_in(field, *keys):
        field.focus()
        for key in keys:
            ime.compose("ね")
            studio.keyboard.press(key)
            expect(field).to_be_focused()
            ime.choose("根")

    stays_in(studio.get_by_role("textbox", name="Name"), "Escape")
    button(studio, "+ Add a rule").click()
    stays_in(studio.get_by_role("combobox", name="Find a choice"), "Escape", "Enter")
    studio.keyboard.press("Escape")
    more(studio, "Drafts")
    button(studio, "Rename").click()
    stays_in(studio.get_by_label("New name"), "Escape", "Enter")
    studio.keyboard.press("Escape")
    button(studio, "Publish").click()
    stays_in(studio.get_by_role("dialog").get_by_label("Name"), "Escape", "Enter")
    studio.keyboard.press("Escape")
    tab(studio, "Fortress")
    stays_in(studio.get_by_label("Notes"), "Escape")
    write(studio)
    stays_in(editor(studio), "Escape")


def test_right_to_left_glyphs_keep_their_places_in_the_text_and_in_sentences(studio):
    def line(text):
        return editor(studio).locator(".cm-line", has_text=text)

    paste(studio, HEBREW.replace("#אב.#..ב#", "#אב.#..ב#\n#ג......#"))
    expect(problems(studio)).to_contain_text("1 error")
    for text in ("#אב.#..ב#", "0-1: within ב 4"):
        assert as_seen(line(text)) == text
    assert as_seen(line("כלב")) == "א - " + "כלב"[::-1]
    line("#אב.#..ב#").click()
    studio.keyboard.press("Home")
    for _ in range(4):
        studio.keyboard.press("ArrowRight")
    studio.keyboard.type("!")
    expect(line("#אב.!#..ב#")).to_be_visible()

    load(studio, HEBREW)
    studio.get_by_role("radio", name="ב", exact=True).click()
    button(details(studio), "Delete this entity").click()
    assert as_seen(studio.locator(".losses li").last) == "כלב"[::-1] + ": 1 rule"

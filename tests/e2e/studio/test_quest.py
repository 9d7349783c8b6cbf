"""A game with a sword, a key, speech and numbers, made from a blank draft without the Text tab."""

import json
import lzma
from dataclasses import astuple

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.browser import PHONE, press
from tests.support.requirements import DATA
from tests.support.studio import Keys, button, cell, open_line, radio, region, saved, sentence

RUNS = lzma.decompress((DATA / "runs-2.jsonl.xz").read_bytes()).splitlines()
REFERENCE = next(json.loads(run) for run in RUNS if b'"quest-1"' in run)
QUEST = fortress.parse(REFERENCE["text"])
SPEECH = "The slime guards the crown. You have {keys} keys."


class Keyboard(Keys):
    def __init__(self, page):
        super().__init__(page)
        self.page = page
        self.cursor = (1, 1)

    def tick(self, box):
        self.reach(box)
        self.keyboard.press("Space")

    def take(self, option):
        if option.get_attribute("aria-selected") == "false":
            self.keyboard.press("ArrowDown")
        self.keyboard.press("Enter")

    def go_to(self, name):
        self.open_tab(self.page, name)

    def draw(self, places):
        self.reach(self.page.get_by_role("application"))
        for x, y in places:
            across, down = x - self.cursor[0], y - self.cursor[1]
            press(self.page, "R" * across + "L" * -across + "D" * down + "U" * -down + ".")
            self.cursor = (x, y)


class Finger:
    """It types only into a field that it has tapped, as a phone's keyboard does."""

    def __init__(self, page):
        self.page = page

    def press(self, target, *answers):
        self.tick(target)
        for answer in answers:
            search = self.page.get_by_role("combobox", name="Find a choice")
            expect(search).to_be_visible()
            option = self.page.get_by_role("option", name=answer, exact=True)
            if option.count() == 0:
                self.type(search, answer)
            self.tick(option.first)

    def tick(self, target):
        # Each tap counts as a gesture of its own, however soon the test makes it.
        target.dispatch_event("input", {"bubbles": False})
        target.tap()

    take = tick

    def type(self, field, text):
        self.tick(field)
        field.fill(text)

    def pick(self, group, name):
        self.tick(radio(group, name))
        assert self.page.evaluate("document.documentElement.scrollWidth") == 360

    def go_to(self, name):
        self.tick(self.page.get_by_role("tab", name=name))

    def draw(self, places):
        self.page.locator(".easel").evaluate("it => it.scrollIntoView({block: 'center'})")
        for place in places:
            self.page.touchscreen.tap(*cell(self.page, *place, (QUEST.width, QUEST.height)))


class Maker:
    def __init__(self, hands):
        self.hands = hands
        self.page = hands.page

    def press(self, name, *answers):
        self.hands.press(button(self.page, name), *answers)

    def change(self, words, *answers):
        """Press the last of the open line's parts or tools that has these words."""
        self.hands.press(button(open_line(self.page), words).last, *answers)

    def declare(self, whose, name):
        """In place of the hearts, which a new action names at first."""
        self.change("hearts")
        self.hands.type(self.page.get_by_role("combobox", name="Find a choice"), name)
        self.hands.take(self.page.get_by_role("option", name=f"new {whose} number: {name}"))

    def set_value(self, text):
        self.hands.type(open_line(self.page).locator("input").last, text)

    def does(self, *actions):
        for action in actions:
            self.change("+ Action", action)

    def open(self, name):
        self.hands.pick(region(self.page, "The cast"), name)

    def at(self, heading):
        self.hands.press(sentence(self.page, heading))

    def make_cast(self):
        for number, entity in enumerate(QUEST.entities):
            self.press("+ New entity")
            # On a phone, the warning that it never appears moves all that is under it.
            expect(self.page.get_by_role("img", name="has warnings")).to_have_count(number + 1)
            if number == 0:
                self.press("Details")
            self.hands.type(self.page.get_by_role("textbox", name="Name"), entity.name)
            self.hands.type(self.page.get_by_role("textbox", name="Glyph"), entity.glyph)
            expect(self.page.get_by_text(f"{entity.name} never appears")).to_be_attached()
            if entity.solid:
                self.hands.tick(self.page.get_by_role("checkbox", name="solid"))

    def make_world(self):
        page, hands = self.page, self.hands
        hands.go_to("Fortress")
        hands.type(page.get_by_label("Height"), str(QUEST.height))
        self.press("Resize")
        inside = [(x, y) for y in range(1, QUEST.height - 1) for x in range(1, QUEST.width - 1)]
        strokes = {"Wall": [(x, y) for x, y in inside if QUEST.map[y][x] == "#"]}
        strokes |= {QUEST.labels()[one.glyph]: [(one.x, one.y)] for one in QUEST.instances}
        for name, places in strokes.items():
            hands.pick(page.get_by_role("radiogroup", name="Palette"), name)
            hands.draw(places)

        self.press("+ Add a number")
        hands.type(page.get_by_role("dialog").get_by_label("Name"), "hearts")
        hands.tick(page.get_by_label("Stays in a range"))
        hands.type(page.get_by_label("Most", exact=True), "5")
        hands.tick(page.get_by_label("Shown while playing"))
        self.press("Add")
        hands.type(page.get_by_label("hearts starts at"), "3")
        self.press("Add a goal to lose", "hearts is at least 5")
        self.press("is at least", "hearts is 5")
        hands.type(page.get_by_label("is …"), "0")
        hands.go_to("Entities")

    def make_hero(self):
        self.open("Hero")
        self.press("+ Add a rule", "be the player")
        self.press("+ Add a rule", "if the action key is pressed")
        self.change("wander", "create a Sword ahead")
        self.does("play the hit sound")
        self.press("+ Add a rule", "if it touches a Key")
        self.does("change hearts by 1")
        self.declare("world", "keys")
        self.does("play the coin sound")
        self.press("+ Add a rule", "if there is a Door ahead")
        self.change("ahead", "where the key points")
        self.change("chase", "take a Door here")
        self.change("here", "where the key points")
        self.change("+ Condition", "if keys is more than 0")
        self.does("change keys by 1")
        self.set_value("-1")
        self.does("play the door sound")
        self.press("+ Add a rule", "if there is a Wise Owl ahead")
        self.change("ahead", "where the key points")
        self.change("chase", "say “Hello!”")
        self.set_value(SPEECH)
        self.press("+ Add a rule", "if it touches a Crown")
        self.change("take", "win the game")
        self.open("Sword")
        self.at("While waiting")
        self.change("waiting", "die")

    def make_slime(self):
        self.open("Slime")
        self.at("While waiting")
        self.change("+ Rule here", "if it sees a Hero ahead")
        self.at("While chasing")
        self.change("chasing", "wait")
        self.at("While waiting (stage 1)")
        self.change("+ Rule here", "once every 2 ticks")
        self.does("turn right")
        self.change("wander", "wait (stage 1)")
        self.at("While waiting (stage 2)")
        self.change("+ Rule here", "if it is next to a Hero")
        self.change("+ Condition", "once every 2 ticks")
        self.set_value("3")
        self.does("face the nearest Hero", "change hearts by 1")
        self.set_value("-1")
        self.change("chase it", "wait (stage 2)")
        self.at("While waiting (stage 2)")
        self.change("+ Rule here", "once every 2 ticks")
        self.change("+ Condition", "if it is next to a Hero")
        self.change("it is next to", "Not: if it is not next to a Hero")
        self.does("find its way to a Hero")
        self.change("wander", "wait (stage 2)")
        self.press("+ Add a rule", "if it touches a Sword")
        self.change("take", "change hearts by 1")
        self.declare("own", "health")
        self.set_value("-1")
        self.hands.type(self.page.get_by_label("health starts at"), "2")
        self.press("+ Add a rule", "if its health is at most 0")
        self.change("wander", "create a Crown ahead")
        self.change("ahead", "here")
        self.does("die")


@pytest.mark.parametrize(
    "hands", [Keyboard, pytest.param(Finger, marks=pytest.mark.browser_context_args(**PHONE))]
)
def test_it_is_made_and_gives_the_reference_run(studio, hands):
    studio.emulate_media(reduced_motion="reduce")
    maker = Maker(hands(studio))
    maker.press("More")
    maker.press("New")
    maker.press("Blank")
    maker.make_cast()
    maker.make_world()
    maker.make_hero()
    maker.make_slime()

    made = saved(studio)
    assert (made.entities, made.numbers, made.lose) == (QUEST.entities, QUEST.numbers, QUEST.lose)
    run = fortress.run(made, REFERENCE["seed"], REFERENCE["ticks"], inputs=REFERENCE["inputs"])
    frames = list(run)
    assert [[list(astuple(one)) for one in at.instances] for at in frames] == REFERENCE["frames"]
    assert [frame.numbers for frame in frames] == REFERENCE["world_numbers"]
    assert frames[-1].status == REFERENCE["status"] == "won"

"""Warnings in the sentences' words, and the buttons that mend the language's traps."""

from playwright.sync_api import expect

import fortress
from fortress.model.checks.diagnosis import diagnose
from tests.support.studio import load, saved

WIDE = ["#" * 62, "#@gf" + "." * 57 + "#", "#" * 62]
MAZE = ["#######", "#@.#.g#", "#f....#", "#######"]


def world(ghost, settings="", rows=WIDE):
    """Ghost has these lines, and is the entity that opens."""
    cast = f"g - Ghost\n-- NODES --\n{ghost}\n\nf - Frog\n-- NODES --\n0: idle\n\n"
    hero = "@ - Hero\n-- NODES --\n0: play_move\n\n"
    return f"-- FORTRESS --\n{settings}\n\n{cast}{hero}-- INIT FORT --\n" + "\n".join(rows) + "\n"


# Its code, a fortress with it, the warning's words, its button, and what the file then says.
TRAPS = [
    (
        "late-take",
        world("0: move\n1: take f\n-- EDGES --\n0-1: touch f\n1-0: none"),
        "happens a turn later",
        "Do it at once",
        "0-0: touch f then take f here",
    ),
    (
        "late-death",
        world("0: idle\n1: die\n-- EDGES --\n0-1: touch @", "win: no g"),
        "dies a turn later",
        "Do it at once",
        "0-0: touch @ then die",
    ),
    (
        "pass-through",
        world("0: move\n-- WHENEVER --\ntouch @ then take @ here"),
        "It and Hero can pass",
        "on touching it",
        "touch g then die",
    ),
    (
        "uneven-spread",
        world("0: idle\n1: transform f\n-- EDGES --\n0-1: nextTo f"),
        "a Frog” spreads faster",
        "Use “",
        "1: become f",
    ),
    (
        "short-reach",
        world("0: idle\n-- WHENEVER --\nstep 2 and within f 50 then move"),
        "does not reach",
        "Make it anywhere",
        "step 2 and count f > 0 then move",
    ),
    ("stuck-chaser", world("0: chase f", rows=MAZE), "a Frog” gets stuck", "Use “", "0: seek f"),
    ("swinging", world("0: move behind"), "swings", "back away", "move behind, turn around"),
    (
        "times-out",
        world("0: idle", "realtime: 8"),
        "stops to think",
        "Raise the limit",
        "inactive_limit: 1000000",
    ),
    (
        "lost-with-no-one",
        world("0: idle\n-- WHENEVER --\nnextTo @ then take @ ahead", "lose: all @ on g"),
        "when there is no Hero",
        "Lose on touching a Ghost",
        "touch g then lose",
    ),
]


def test_each_trap_is_told_in_the_sentences_words_and_mended_by_its_button(studio):
    for code, text, words, label, mended in TRAPS:
        load(studio, text)
        if code == "lost-with-no-one":
            studio.get_by_role("tab", name="Fortress").click()
        warning = studio.locator(".warning", has_text=words)
        warning.get_by_role("button", name=label).click()
        expect(warning).to_have_count(0)
        assert mended in fortress.dumps(saved(studio)), code
        assert code not in [found.code for found in diagnose(saved(studio))]

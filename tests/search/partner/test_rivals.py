from dataclasses import replace
from functools import cache

import pytest

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.traps import trap_advice
from fortress.model.fortress import Placement
from tests.search.partner.witness import FRESH, fresh_runs, watch
from tests.support.texts import version_1

SNACK = fortress.parse(version_1("midnight-snack"))
GEMS = """\
-- FORTRESS --
seed: 1
alert: g
win: no g
lose: no @

@ - Hero
-- NODES --
0: play_move

g - Gem
-- NODES --
0: idle
1: die
-- EDGES --
0-1: touch @

E - Enemy
-- NODES --
0: idle

-- INIT FORT --
################
#@..g..g..g....#
#..............#
#..............#
#..............#
#.............E#
################
"""
HUNTING = """\
0: move
1: chase @
2: take @
-- EDGES --
0-1: within @ 8
1-2: touch @
1-0: chance 20
0-2: touch @
2-0: none

"""


@cache
def snack_lesson():
    return fortress.teach(SNACK, "@", [(seed, "RRRDDLLLDD") for seed in range(20)], 0)


@cache
def gems_lesson(hunted=True):
    game = fortress.parse(GEMS.replace("0: idle\n\n", HUNTING) if hunted else GEMS)
    return fortress.teach(game, "@", [(seed, "R" * 9) for seed in range(20)], 0)


def test_a_rival_starts_on_no_prize_and_the_player_is_as_before():
    game = snack_lesson().rivalry
    rival, start = game.entities[-1], game.instances[-1]
    assert (rival.name, rival.playable) == ("Rival Mouse", False)
    assert (start.x, start.y) == (1, 1)  # the player's, since a crumb lies in every other cell
    start = gems_lesson().rivalry.instances[-1]
    assert abs(start.x - 1) + abs(start.y - 1) == 2
    assert game.entity("@") == SNACK.entity("@")
    # A race keeps to version 1, in which the traps have no fix.
    assert diagnose(game) == list(trap_advice(game))


def test_the_cast_treats_a_rival_as_it_does_the_player():
    game = snack_lesson().rivalry
    rival = game.entities[-1].glyph
    runs = [watch(game, seed, key=".") for seed in FRESH]
    for deed in (("G", "chased", rival), ("G", "caught", rival), (",", "caught", "F")):
        assert sum(run.deeds[deed] > 0 for run in runs) > len(runs) / 2, deed


def test_a_ghost_still_catches_the_player_and_that_still_loses():
    runs = fresh_runs(snack_lesson().rivalry)
    caught = [run for run in runs if run.deeds["G", "caught", "@"]]
    assert len(caught) > len(runs) / 2
    assert {run.status for run in caught} == {"lost"}
    assert "Being caught costs you all of them." in snack_lesson().rivalry_message


@pytest.mark.parametrize("hunted", [True, False])
def test_a_rival_beats_an_idle_player(hunted):
    lesson = gems_lesson(hunted)
    runs = [watch(lesson.rivalry, seed, key=".") for seed in FRESH]
    assert {run.status for run in runs} == {"lost"}
    assert hunted or all("@" in run.left for run in runs)
    assert "You start with 2 Flags, and each Gem that the rival gets" in lesson.rivalry_message


def test_a_player_who_gets_most_of_the_prizes_wins():
    game = gems_lesson(hunted=False).rivalry
    *placed, rival = game.instances
    behind = replace(game, instances=(*placed, Placement(rival.glyph, 14, 4)))
    *_, last = fortress.run(behind, 1, 50, inputs="R" * 9 + "." * 9)
    assert last.status == "won"


def test_a_second_rival_joins_the_same_race():
    game = gems_lesson().rivalry
    again = fortress.teach(game, "@", [(1, "RRRR")], 0).rivalry
    assert [one.name for one in again.entities[3:]] == ["Flag", "Rival Hero", "Rival Hero 2"]
    assert (again.win, again.lose) == (game.win, game.lose)
    assert {watch(again, seed, key=".").status for seed in FRESH} == {"lost"}


def test_one_that_would_only_do_the_players_work_is_not_offered():
    game = fortress.parse(
        "-- FORTRESS --\nsolid: *\nwin: all * on X\n\n@\n-- NODES --\n0: play_push *\n\n"
        "*\n-- NODES --\n0: idle\n\nX\n-- NODES --\n0: idle\n\n"
        "-- INIT FORT --\n#######\n#@..*X#\n#######\n"
    )
    lesson = fortress.teach(game, "@", [(n, "UDUUDLDULL") for n in range(20)], 0)
    assert lesson.rivalry is None
    assert "win this game for a player who never moves" in lesson.rivalry_message

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import fortress
from fortress.examples import load_examples
from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.validation import find_errors
from fortress.model.edits.behaviours import add_behaviour
from fortress.model.fortress import Placement
from tests.search.partner.witness import FRESH, fresh_runs, watch
from tests.support.random_rules import random_fortress_2
from tests.support.sampling import sampled
from tests.support.texts import REPLAYS, example, version_1

# Ghosts that seek would often end the game before they met the rival.
SNACK = fortress.parse(example("midnight-snack").replace("seek @", "chase @"))
BURROW = fortress.load(Path(__file__).parents[1] / "worlds" / "burrow.txt")
GEMS = """\
-- FORTRESS --
seed: 1
win: no g
lose: no @

@ - Hero
-- NODES --
0: play_move

g - Gem
-- NODES --
0: idle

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


@cache
def snack_lesson():
    return fortress.teach(SNACK, "@", [(seed, "RRRDDLLLDD") for seed in range(20)], 0)


@cache
def gems_lesson(hunted=True):
    """The game that the tutorial makes."""
    game = add_behaviour(fortress.parse(GEMS), "collect", "@", "g")
    game = add_behaviour(game, "hunt", "E", "@") if hunted else game
    return fortress.teach(game, "@", [(seed, "R" * 9) for seed in range(20)], 0)


def test_a_rival_starts_on_no_prize_and_the_player_is_as_before():
    game = snack_lesson().rivalry
    rival, start = game.entities[-1], game.instances[-1]
    assert (rival.name, rival.playable) == ("Rival Mouse", False)
    assert (start.x, start.y) == (1, 1)  # the player's, since a crumb lies in every other cell
    start = gems_lesson().rivalry.instances[-1]
    assert abs(start.x - 1) + abs(start.y - 1) == 2
    assert game.entity("@") == SNACK.entity("@")
    assert diagnose(game) == []


def test_the_cast_treats_a_rival_as_it_does_the_player():
    game = snack_lesson().rivalry
    rival = game.entities[-1].glyph
    runs = [watch(game, seed, key=".") for seed in FRESH]
    for deed in (("G", "chased", rival), ("G", "caught", rival), (rival, "caught", "F")):
        assert sum(run.deeds[deed] > 0 for run in runs) > len(runs) / 2, deed


def test_a_ghost_still_catches_the_player_and_that_still_loses():
    runs = fresh_runs(snack_lesson().rivalry)
    caught = [run for run in runs if run.deeds["G", "caught", "@"]]
    assert len(caught) > len(runs) / 2
    assert {run.status for run in caught} == {"lost"}


def test_a_classic_race_keeps_to_version_1_and_a_catch_still_loses_it():
    classic = replace(fortress.parse(version_1("midnight-snack")), rules="classic")
    lesson = fortress.teach(classic, "@", [(seed, "RRRDDLLLDD") for seed in range(20)], 0)
    assert (lesson.rivalry.version, diagnose(lesson.rivalry)) == (1, [])
    runs = fresh_runs(lesson.rivalry)
    assert {run.status for run in runs if run.deeds["G", "caught", "@"]} == {"lost"}
    assert any(run.deeds[",", "caught", "F"] for run in runs)
    assert "Being caught costs you all of them." in lesson.rivalry_message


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


@pytest.mark.parametrize("stem", sampled(list(REPLAYS), quick=2))
def test_every_bundled_game_takes_a_rival_and_draws_no_warning(stem):
    game = load_examples()[stem]
    lesson = fortress.teach(game, "@", [(game.seed, REPLAYS[stem])], 0)
    assert diagnose(lesson.fortress) == []
    assert diagnose(lesson.rivalry) == []


def corridor(hero="", other="", settings="", row="@..x.x.x.......", numbers="score: 0 shown"):
    """The rival learns to go for the x, and starts two steps nearer than its teacher."""
    hero, other = (rules and f"-- WHENEVER --\n{rules}\n" for rules in (hero, other))
    nodes = "" if "-- NODES --" in other else "-- NODES --\n0: idle\n"
    wall = "#" * (len(row) + 2)
    game = fortress.parse(
        f"-- FORTRESS --\ninactive_limit: 1000\n{settings}\n\n"
        f"-- FORTRESS NUMBERS --\n{numbers}\n\n"
        f"@\n-- NODES --\n0: play_move\n{hero}\n"
        f"x\n{nodes}{other if nodes else other.removeprefix('-- WHENEVER --')}\n"
        f"-- INIT FORT --\n{wall}\n#{row}#\n{wall}\n"
    )
    return fortress.teach(game, "@", [(seed, "RR") for seed in range(20)], 0)


def idle_end(lesson, ticks=30):
    *_, last = fortress.run(lesson.rivalry, 1, ticks, inputs="." * ticks)
    return last.status, {one.glyph for one in last.instances} - {"x"}, last.numbers


BY_NODE = (
    "-- NODES --\n0: idle\n1: sound hit\n2: {}\n-- EDGES --\n0-1: touch @\n1-2: none\n2-0: none"
)


def ways_to(action):
    return [
        {"hero": f"touch x then {action}"},
        {"other": f"touch @ then {action}"},
        {"other": f"distance @ < 1 then {action}"},
        {"other": BY_NODE.format(action)},
    ]


@pytest.mark.parametrize("rules", ways_to("lose"))
def test_what_would_lose_the_player_the_game_is_only_the_end_of_the_rival(rules):
    lesson = corridor(**rules)
    assert idle_end(lesson)[:2] == ("running", {"@"})
    *_, last = fortress.run(lesson.rivalry, 1, 30, inputs="RRR" + "." * 27)
    assert last.status == "lost"


@pytest.mark.parametrize("rules", ways_to("win"))
def test_a_rival_that_does_what_would_win_beats_the_player(rules):
    assert idle_end(corridor(**rules))[0] == "lost"


@pytest.mark.parametrize(
    "rules",
    [
        {"hero": "touch x then take x here, change score by 1"},
        {"other": "touch @ then change score by 1, die"},
    ],
)
def test_a_rival_keeps_its_own_score_and_beats_the_player_by_it(rules):
    lesson = corridor(**rules, settings="win: score >= 3")
    assert idle_end(lesson) == ("lost", {"@", "A"}, {"score": 0, "rival_score": 3})
    assert "It has its own score." in lesson.rivalry_message


def test_a_rival_runs_out_of_its_own_lives():
    hurt = "touch x then take x here, change lives by -1"
    lesson = corridor(hurt, settings="lose: lives = 0", numbers="lives: 2")
    assert idle_end(lesson) == ("running", {"@"}, {"lives": 2, "rival_lives": 0})


def test_a_win_that_is_no_ones_feat_stays_the_players():
    lesson = corridor("ticks >= 9 then win", "touch @ then die")
    assert idle_end(lesson)[0] == "won"
    assert not any(rule.has("loses") for rule in lesson.rivalry.entity("A").whenever)


def test_a_rule_for_when_the_player_is_far_waits_until_both_are():
    lesson = corridor(other="not within @ 2 then die", row="@...x..........")
    assert lesson.rivalry.instances[-1].x == 3
    *_, last = fortress.run(lesson.rivalry, 1, 1, inputs=".")
    assert "x" in {one.glyph for one in last.instances}


def test_a_rival_and_its_flags_are_in_every_level():
    lesson = fortress.teach(BURROW, "@", [(1, "RRDD"), (2, "RRDD", 2)], 1)
    assert "a Flag and one more for every two prizes" in lesson.rivalry_message
    for level in (1, 2):
        glyphs = [
            one.glyph for one in fortress.Simulation(lesson.rivalry, level=level).frame.instances
        ]
        assert (glyphs.count("A"), glyphs.count("F")) == (1, 1 + glyphs.count(",") // 2)


def test_no_rival_is_offered_that_would_turn_into_a_player():
    text = GEMS.replace("0: play_move", "0: play_move\n-- WHENEVER --\ntouch g then become E")
    game = fortress.parse(
        text.replace("Enemy\n-- NODES --\n0: idle", "Giant\n-- NODES --\n0: play_move")
    )
    lesson = fortress.teach(game, "@", [(1, "RR")], 0)
    assert (lesson.rivalry, "the Giant that it makes" in lesson.rivalry_message) == (None, True)


@pytest.mark.slow
def test_a_rival_in_any_fortress_is_valid_takes_no_key_and_never_wins_for_the_player():
    offered = 0
    for seed in range(40):
        world = random_fortress_2(seed, sides=(5, 6, 8), most_instances=10)
        for pupil in (one for one in world.entities if one.playable):
            try:
                game = fortress.teach(world, pupil.glyph, [(1, "RRDDLU")], 0).rivalry
            except ValueError:  # it cannot be taught, or took no key
                continue
            if game:
                offered += 1
                rival = game.entities[-1]
                assert list(find_errors(game)) == []
                assert game.entity(pupil.glyph) == pupil
                assert not rival.playable
                assert not any(phrase.has("wins") for _, phrase in rival.walk())
    assert offered >= 5

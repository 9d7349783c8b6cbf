from collections import Counter
from dataclasses import replace

import pytest

import fortress
from benchmarks.judging import UNSEEN
from benchmarks.teachers import ARENA, ambusher, keys_of
from fortress.model.checks.diagnosis import diagnose
from tests.support.texts import STARTER, example, version_1


def catches(world):
    frames = (frame for seed in UNSEEN for frame in fortress.run(world, seed, 200))
    return Counter(event.kind for frame in frames for event in frame.events)["took"]


def test_a_hunter_catches_more_on_unseen_seeds_and_keeps_its_other_nodes():
    pond = fortress.parse(version_1("pond"))
    bout = fortress.spar(pond, "H", 1, quarry="f")
    assert bout == fortress.spar(pond, "H", 1, quarry="f")
    assert catches(bout.fortress) > 1.1 * catches(pond)
    assert bout.after == pytest.approx(catches(bout.fortress) / len(UNSEEN), rel=0.15)
    assert bout.fortress.entities[1:] == pond.entities[1:]
    assert "After taking a Frog, wait." in bout.sentences
    assert {one.code for one in diagnose(bout.fortress)} == {"late-take"}  # as the pond has


def test_its_prey_is_caught_less_on_unseen_seeds():
    bout = fortress.spar(STARTER, "f", 1)
    assert bout.improved
    assert catches(bout.fortress) < 0.5 * catches(STARTER)


def test_one_with_no_way_to_catch_learns_one_and_can_spar_with_a_taught_entity():
    taught = fortress.teach(ARENA, "@", [(0, keys_of(ambusher, 0))], 0).fortress
    bout = fortress.spar(taught, "B", 1, quarry="@")
    assert (bout.before, catches(taught)) == (0, 0)
    assert catches(bout.fortress) > len(UNSEEN) / 2


def test_losing_a_game_counts_as_not_surviving():
    game = fortress.parse(example("midnight-snack"))
    bout = fortress.spar(fortress.teach(game, "@", [(1, "....")]).fortress, "@", 1)
    assert bout.before < 100
    assert bout.after > 1.5 * bout.before


@pytest.mark.parametrize("seed", range(3))
def test_a_catch_that_loses_the_game_counts(seed):
    game = fortress.parse(example("until-dawn"))
    bout = fortress.spar(game, "Z", seed, quarry="@")
    before, after = (
        (fortress.evaluate([one], range(1000), 200).ends == "lost").mean()
        for one in (game, bout.fortress)
    )
    assert (bout.unit, bout.before) == ("share", pytest.approx(before, abs=0.04))
    assert after >= before > 0.9


def test_a_slow_zombie_learns_to_lose_the_player_more_games():
    game = fortress.parse(example("until-dawn").replace("0: chase @", "0: move"))
    bout = fortress.spar(game, "Z", 1, quarry="@")
    lost = (fortress.evaluate([game, bout.fortress], range(1000), 200).ends == "lost").mean(axis=1)
    assert bout.improved
    assert [bout.before, bout.after] == pytest.approx(lost, abs=0.12)
    assert (bout.fortress.win, bout.fortress.lose) == (game.win, game.lose)


@pytest.mark.parametrize("seed", range(3))
def test_a_hunter_among_walls_is_never_left_only_chasing(seed):
    world = fortress.parse(
        "a\n-- NODES --\n0: move\n\nb\n-- NODES --\n0: move\n\n"
        "-- INIT FORT --\n############\n#a.........#\n#.......b.b#\n##b.....b..#\n############"
    )
    assert diagnose(fortress.spar(world, "a", seed, quarry="b").fortress) == []


def test_one_that_never_appears_cannot_spar():
    with pytest.raises(ValueError, match="Heron never appears"):
        fortress.spar(replace(STARTER, instances=STARTER.instances[:1]), "H")


def test_when_nothing_is_better_nothing_changes():
    bout = fortress.spar(STARTER, "~", 1)
    assert (bout.improved, bout.fortress, bout.before, bout.after) == (False, STARTER, 200, 200)


def test_hunger_cannot_be_dodged_by_changing_modes():
    world = fortress.parse(example("wolves-sheep-grass"))
    sheep = fortress.spar(world, "s", 1).fortress.entity("s")
    assert len(sheep.nodes) == len(world.entity("s").nodes)


@pytest.mark.parametrize(
    ("glyph", "quarry", "message"),
    [("@", None, "teach it first"), ("B", "B", "its own quarry"), ("B", "x", 'glyph "x"')],
)
def test_bad_input_is_refused(glyph, quarry, message):
    with pytest.raises(ValueError, match=message):
        fortress.spar(ARENA, glyph, quarry=quarry)

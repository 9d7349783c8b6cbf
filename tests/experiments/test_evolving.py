import math
from dataclasses import replace

import pytest

import fortress
from tests.support.experiments import PEN

WORLD = fortress.parse(PEN)
QUICK = {"seeds": range(3), "ticks": 20, "generations": 6, "seed": 1}


def meals(table):
    return table.groupby("seed")["meals"].last().mean()


def test_wolves_that_died_out_last_on_seeds_that_the_search_never_saw():
    def lasting(table):
        last = table.groupby("seed").last()
        return ((last["tick"] == 300) & (last["count W"] > 0)).mean()

    wolves = fortress.example("boom-and-bust")
    regrowth, *others = wolves.numbers
    doomed = replace(wolves, numbers=[replace(regrowth, start=60), *others])
    found = fortress.evolve(doomed, lasting, seeds=range(6), ticks=300, generations=6, seed=1)
    before, after = (
        lasting(fortress.sweep(world, seeds=range(100, 130), ticks=300, every=None))
        for world in (doomed, found.best)
    )
    assert before == 0
    assert after >= 0.9


@pytest.mark.parametrize("score", [1.0, float("nan")])
def test_changes_that_gain_nothing_are_no_finding(score):
    found = fortress.evolve(WORLD, lambda _: score, **QUICK)
    assert (found.best, found.changes) == (WORLD, [])


def test_the_result_is_true_of_its_worlds_whatever_the_threads():
    found, again = (fortress.evolve(WORLD, meals, threads=count, **QUICK) for count in (1, 2))
    assert (found.worlds, found.unseen_score) == (again.worlds, again.unseen_score)
    scores = [
        meals(fortress.sweep(one, seeds=range(3), ticks=20)) for one in (WORLD, *found.worlds)
    ]
    assert found.scores == scores[1:] == sorted(scores[1:], reverse=True)
    history = found.history
    assert history["generation"].tolist() == list(range(7))
    assert history["best"].is_monotonic_increasing
    assert (history["best"].iloc[0], history["best"].iloc[-1]) == (scores[0], found.score)
    assert found.score > scores[0]
    assert all("gain" in sentence for sentence in found.changes)
    assert found.archive is None


def test_the_unseen_score_is_of_other_seeds():
    seen = []
    fortress.evolve(WORLD, lambda table: seen.append(set(table["seed"])) or 0, **QUICK)
    assert len(seen[-1]) == 3
    assert seen[-1].isdisjoint(set().union(*seen[:-1]))


def test_only_the_named_numbers_change_and_within_their_limits():
    found = fortress.evolve(WORLD, meals, change={"flock": (10, 14)}, **QUICK)
    assert sorted(one.number("flock").start for one in found.worlds) == [10, 11, 12, 13, 14]
    assert {replace(one, numbers=WORLD.numbers) for one in found.worlds} == {WORLD}
    assert {one.number("gain") for one in found.worlds} == {WORLD.number("gain")}


@pytest.mark.parametrize("name", ["s", "sheep"])
def test_only_the_named_entitys_rules_change(name):
    found = fortress.evolve(WORLD, meals, change=name, **QUICK)
    assert found.score > found.history["best"][0]
    for world in found.worlds:
        assert world.entity("=") == WORLD.entity("=")
        assert replace(world, entities=WORLD.entities) == WORLD
        assert fortress.parse(fortress.dumps(world)) == world


@pytest.mark.slow
@pytest.mark.parametrize("bounds", [None, (0, 60)])
def test_measures_give_an_archive_whose_rows_are_true(bounds):
    measures = {"count s": bounds, "mean energy of s": None}
    found = fortress.evolve(WORLD, meals, change="numbers", measures=measures, **QUICK)
    archive = found.archive
    assert len(archive) > 10
    assert archive.index.is_unique
    assert archive.sort_values("count s").index.get_level_values(0).is_monotonic_increasing
    for _, row in archive.iterrows():
        table = fortress.sweep(row["world"], seeds=range(3), ticks=20, every=None)
        assert (row["score"], row["count s"]) == (meals(table), table["count s"].mean())
        assert row["gain"] == row["world"].number("gain").start


def test_an_objective_that_gives_nan_loses():
    def unless_large(table):
        return table["gain"][0] if table["gain"][0] < 3 else math.nan

    found = fortress.evolve(WORLD, unless_large, record=["min energy of s"], **QUICK)
    assert found.best.number("gain").start == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"change": ["gian"]}, '"gian": use gain, flock'),
        ({"change": {"gain": (0, 99)}}, "gain takes a whole number from 0 to 20"),
        ({"change": []}, "nothing may change"),
        ({"measures": ["count z"]}, "count z"),
        ({"measures": {"meals": (5, 5)}}, "give meals a least"),
        ({"generations": 10**6}, "1,000,000"),
        ({"batch": 0}, "batch must be at least 1"),
    ],
)
def test_a_mistake_is_refused_by_name(options, message):
    with pytest.raises(ValueError, match=message):
        fortress.evolve(WORLD, meals, **options)


def test_an_objective_must_give_one_number():
    with pytest.raises(TypeError, match="gave a Series"):
        fortress.evolve(WORLD, lambda table: table["meals"])

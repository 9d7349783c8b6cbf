import random
import re
from dataclasses import replace

import numpy as np
import pytest
from distributed import LocalCluster

import fortress
from fortress.experiments import running
from fortress.experiments.plans import Plan
from fortress.experiments.summaries import Summary
from fortress.search.evolution.executors import Pool, threads
from tests.support.experiments import MEASURES, PEN, assert_same, counted_table
from tests.support.random_rules import random_fortress_2
from tests.support.sampling import sampled
from tests.support.strategies import random_fortress

WORLD = fortress.parse(PEN)
VARY = {"gain": [0, 4, 20], "flock": range(2, 9, 6)}


@pytest.mark.parametrize("every", [1, 7, 30, 99, None])
def test_a_table_equals_counting_the_frames(every):
    table = fortress.sweep(WORLD, VARY, range(4), 30, MEASURES, every)
    assert_same(table, counted_table(WORLD, VARY, range(4), 30, MEASURES, every))
    assert {"running", "lost"} <= set(table["status"])
    assert table["mean energy of s"].isna().any()
    assert (table["count s"].dtype, table["max x of s"].dtype) == (np.int64, np.float64)


@pytest.mark.parametrize("seed", sampled(range(60), quick=20))
def test_so_does_that_of_any_fortress(seed):
    world = random_fortress_2(seed, sides=(5, 8, 12)) if seed % 5 else random_fortress(seed)
    rng = random.Random(seed)
    vary = {one.name: one.bounds for one in world.numbers[:1]}
    measures = [f"count {one.glyph}" for one in world.entities]
    measures += (one.name for one in world.numbers[1:])
    for entity in world.entities:
        names = [one.name for one in entity.numbers] + ["y"]
        summary = rng.choice(["mean", "min", "max", "total"])
        measures.append(f"{summary} {rng.choice(names)} of {entity.glyph}")
    options = {"every": rng.choice([1, 3, None]), "level": rng.randint(1, world.level_count)}
    arguments = world, vary, ["oak", "7"], rng.choice([0, 1, 20]), measures
    assert_same(fortress.sweep(*arguments, **options), counted_table(*arguments, **options))


def test_the_usual_measures_are_the_counts_and_the_numbers_that_are_not_varied():
    table = fortress.sweep(WORLD, vary={"GAIN": np.linspace(0, 4, 3)}, seeds=np.arange(2), ticks=1)
    assert list(table) == ["gain", "seed", "tick", "status", "count s", "count =", "flock", "meals"]
    assert table["gain"].tolist() == [0] * 4 + [2] * 4 + [4] * 4


def test_age_and_worked_out_values_can_be_measured():
    measures = ["Max  age of s", "total age of =", "100 * count s / (count s + 1)", "ticks", "3"]
    table = fortress.sweep(WORLD, seeds=[0], ticks=1, measures=measures)
    assert table[measures].iloc[0].tolist() == [0, 0, 85, 0, 3]
    assert table[["Max  age of s", "ticks"]].iloc[1].tolist() == [1, 1]


def test_a_name_that_a_column_has_already_stands_in_brackets():
    world = fortress.parse(PEN.replace("gain", "seed").replace("meals", "total"))
    table = fortress.sweep(world, {"seed": [3]}, [9], 0, ["seed", "total", "total + 1"])
    assert table.iloc[0].to_dict() == {
        "(seed)": 3,
        "seed": 9,
        "tick": 0,
        "status": "running",
        "((seed))": 3,
        "total": 0,
        "total + 1": 1,
    }


def test_threads_and_the_size_of_shares_change_nothing(monkeypatch):
    whole = fortress.sweep(WORLD, VARY, range(7), 20, threads=1)
    monkeypatch.setattr(running, "_VALUES_IN_A_SHARE", 500)
    assert_same(fortress.sweep(WORLD, VARY, range(7), 20, threads=3), whole)


def test_a_pool_takes_jobs_only_a_few_ahead_of_its_reader():
    jobs = (lambda number=number: number for number in range(1000))
    with threads(2) as pool:
        assert next(pool.stream(jobs)) == 0
    assert next(jobs)() < 10


@pytest.mark.slow
def test_a_cluster_of_two_gives_the_same_table_and_the_same_evolution():
    def evolved(**where):
        return fortress.evolve(WORLD, lambda t: t["meals"].sum(), generations=2, seed=1, **where)

    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": True}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        address = cluster.scheduler_address
        table = fortress.sweep(WORLD, VARY, range(4), 30, MEASURES, scheduler=address)
        assert evolved(scheduler=address).worlds == evolved().worlds
    assert_same(table, counted_table(WORLD, VARY, range(4), 30, MEASURES))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"vary": {"gian": [1]}}, '"gian": use one of gain'),
        ({"vary": {"gain": [1, 21]}}, 'gain takes a whole number from 0 to 20, and not "21"'),
        ({"vary": {"gain": range(-1, 3)}}, 'and not "-1"'),
        ({"vary": {"gain": [1.5]}}, 'and not "1.5"'),
        ({"vary": {"gain": []}}, "the values of gain must number from 1"),
        ({"vary": {"gain": [1], "Gain": [2]}}, "gain is varied twice"),
        ({"vary": {"meals": range(10**6)}}, "1,000,000 values of meals × 30 seeds"),
        ({"seeds": range(10**30)}, "seeds must number from 1 to 10,000,000"),
        ({"seeds": range(10**6), "ticks": 1000}, "raise every"),
        ({"ticks": 10**7, "seeds": [1]}, "too many for one run"),
        ({"ticks": -1}, "ticks takes"),
        ({"every": 0}, "every takes"),
        ({"level": 2}, "no level 2"),
        ({"measures": ["count z"]}, 'cannot measure "count z": no entity has the glyph "z": use'),
        ({"measures": ["count Sheep"]}, 'write "s" for "Sheep"'),
        ({"measures": ["meal"]}, 'no number "meal": did you mean "meals"?'),
        ({"measures": ["energy"]}, 'write "mean energy of s"'),
        ({"measures": ["mean enrgy of s"]}, '"s" has no number "enrgy"'),
        ({"measures": ["mean energy of z"]}, 'no entity has the glyph "z"'),
        ({"measures": ["energy of s"]}, "or mean, min, max or total"),
        ({"measures": ["mean energy"]}, "or mean, min, max or total"),
        ({"measures": ["random 1 to 6"]}, "a value as in a goal"),
        ({"measures": [""]}, "a value is due"),
    ],
)
def test_a_mistake_is_refused_by_name_before_any_run(options, message, monkeypatch):
    monkeypatch.delattr(running, "run_plan")
    with pytest.raises(ValueError, match=re.escape(message)):
        fortress.sweep(WORLD, **options)


@pytest.mark.parametrize("options", [{"seeds": 30}, {"vary": {"gain": 3}}, {"measures": "meals"}])
def test_one_item_in_place_of_a_list_is_refused(options):
    with pytest.raises(TypeError, match="list"):
        fortress.sweep(WORLD, **options)


def test_a_bar_shows_when_it_is_asked_for(capsys):
    fortress.sweep(WORLD)
    assert capsys.readouterr().err == ""
    fortress.sweep(WORLD, progress=True)
    assert "30/30" in capsys.readouterr().err


def test_a_plot_has_the_tables_means_with_ended_runs_kept_at_their_last_values(monkeypatch):
    monkeypatch.setattr(running, "_VALUES_IN_A_SHARE", 200)
    arguments = WORLD, {"gain": [0, 20]}, range(5), 30, ["count s", "mean energy of s"], 7
    plan, table = Plan.of(*arguments, 1), fortress.sweep(*arguments)
    summary = Summary(plan)
    for share in running.run_plan(plan, Pool(), False):
        summary.add(share)
    assert summary.ended_early == (table.groupby(["gain", "seed"])["tick"].max() < 30).sum() > 0
    assert summary.ticks.tolist() == [0, 7, 14, 21, 28, 30]
    for place, tick in enumerate(summary.ticks):
        then = table[table["tick"] <= tick].groupby(["gain", "seed"]).tail(1)
        groups = then.groupby("gain")[arguments[4]]
        np.testing.assert_allclose(summary.over_time.mean[..., place].T, groups.mean())
    np.testing.assert_allclose(summary.last.mean.T, groups.mean())
    np.testing.assert_allclose(summary.last.deviation[0], groups.std()["count s"])
    assert summary.over_time.band[0].min() == 0


def test_a_sweep_leaves_a_classic_fortress_classic():
    world = replace(random_fortress(3), rules="classic")
    measures = [f"count {world.entities[0].glyph}"]
    assert_same(
        fortress.sweep(world, {}, [1], 9, measures), counted_table(world, {}, [1], 9, measures)
    )

import csv
import json
import os
import signal
import subprocess
import sys
import time
from statistics import fmean

import numpy as np
import pytest
from distributed import LocalCluster
from PIL import Image

import fortress
from fortress.search.config import Config
from fortress.search.evolution import executors
from fortress.search.evolution.experiments import Experiment
from fortress.search.evolution.hillclimb import Climb

SMALL = Config(character=tuple("abcd"))
MEASURES = ["population", "nodes"]


def experiment(folder, generations=30, **changes):
    usual = {"config": SMALL, "seed": "1", "trials": 1, "batch": 10, "save_every": 1000}
    return Experiment(generations=generations, folder=folder, **usual | changes)


def illuminate(trial, pool=executors.Pool()):  # noqa: B008
    return trial.illuminate(pool, MEASURES, json.dumps)


def results_in(folder):
    """All but the checkpoints and the atlas, which say also which machines are shared."""
    files = (path for kind in ("txt", "csv", "json") for path in folder.rglob(f"*.{kind}"))
    return {path.relative_to(folder): path.read_bytes() for path in files}


def visits(file, seeds, ticks):
    """For each seed, the nodes and edges visited; and how many there are."""
    world = fortress.load(file)
    counts = []
    for seed in seeds:
        simulation = fortress.Simulation(world, seed)
        for _ in range(ticks):
            simulation.step()
        counts.append(sum(map(len, simulation.visited)))
    return counts, sum(len(entity.nodes) + len(entity.edges) for entity in world.entities)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """A run of MAP-Elites on one thread, with no stop."""
    folder = tmp_path_factory.mktemp("plain")
    illuminate(experiment(folder))
    return folder


@pytest.mark.slow
def test_over_20_seeds_the_hill_climber_beats_the_papers_figures():
    climbs = [Climb(Config(), str(seed)) for seed in range(20)]
    ends = [(climb, climb.advance(None, 1000)) for climb in climbs]
    assert fmean(state.scores[0].depth for _, state in ends) >= 345
    assert fmean(state.scores[0].node_coverage for _, state in ends) >= 0.72
    assert fmean(state.scores[0].edge_coverage for _, state in ends) >= 0.58
    assert fmean(climb.on_unseen_seeds(state.genomes[0]) for climb, state in ends) >= 220


def test_anyone_can_recompute_a_climbs_fitness_from_its_file(tmp_path):
    summary = experiment(tmp_path, 100, trials=3, batch=1).climb(executors.Pool())
    (visited,), total = visits(tmp_path / "best.txt", [None], 20)
    assert summary["fitness"] == pytest.approx(visited / (total - visited + 1) * total)
    assert summary["fitness"] == max(trial["fitness"] for trial in summary["trials"])
    assert (summary["evaluations"], json.loads((tmp_path / "summary.json").read_bytes())) == (
        303,
        summary,
    )
    rows = list(csv.DictReader((tmp_path / "history.csv").read_text().splitlines()))[:101]
    current = [float(row["current_fitness"]) for row in rows]
    assert [float(row["best_fitness"]) for row in rows] == np.maximum.accumulate(current).tolist()
    for plot in ("fitness", "population"):
        with Image.open(tmp_path / f"{plot}.png") as image:
            assert len(image.getcolors(2**20)) > 20


def test_each_elite_is_a_file_that_has_its_fitness_and_the_archive_sums_to_the_qd_score(plain):
    rows = list(csv.DictReader((plain / "archive.csv").read_text().splitlines()))
    summary = json.loads((plain / "summary.json").read_bytes())
    assert {row["cell"] for row in rows} == {path.stem for path in (plain / "elites").iterdir()}
    assert (summary["filled_cells"], summary["evaluations"]) == (len(rows), 310)
    assert summary["qd_score"] == pytest.approx(sum(float(row["fitness"]) for row in rows))
    for row in rows[::20]:
        counts, total = visits(plain / f"elites/{row['cell']}.txt", range(5), 100)
        assert float(row["fitness"]) == pytest.approx(fmean(counts) / total)


def test_threads_change_nothing(plain, tmp_path):
    with executors.threads(3) as pool:
        illuminate(experiment(tmp_path), pool)
    assert results_in(tmp_path) == results_in(plain)


@pytest.mark.slow
def test_processes_and_stops_change_nothing_in_a_climb(tmp_path):
    experiment(tmp_path / "one", trials=3).climb(executors.Pool())
    with executors.processes(2) as pool:
        experiment(tmp_path / "many", 11, trials=2).climb(pool)
        experiment(tmp_path / "many", trials=3, save_every=7).climb(pool)
    assert results_in(tmp_path / "many") == results_in(tmp_path / "one")


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_midway_gives_the_single_thread_result(plain, tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": True}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        victim, done = cluster.workers[0].pid, []

        def kill_midway(generations):
            done.append(generations)
            if sum(done) == 15:
                os.kill(victim, signal.SIGKILL)

        with executors.cluster(cluster.scheduler_address) as pool:
            assert pool.size() == 2
            illuminate(experiment(tmp_path, on_progress=kill_midway), pool)
        assert cluster.workers[0].pid != victim
    assert results_in(tmp_path) == results_in(plain)


@pytest.mark.slow
def test_a_search_that_is_killed_goes_on_to_the_same_result(plain, tmp_path):
    (tmp_path / "small.yaml").write_text("character: [a, b, c, d]")
    command = [sys.executable, "-m", "fortress", "evolve", "map-elites", "--config", "small.yaml"]
    command += ["--seed", "1", "--out", "out", "--save-every", "1", "--generations", "30"]
    checkpoint = tmp_path / "out/checkpoint.npz"
    with subprocess.Popen(command, cwd=tmp_path) as doomed:
        while not checkpoint.exists() and doomed.poll() is None:
            time.sleep(0.002)
        doomed.kill()
    with np.load(checkpoint, allow_pickle=False) as saved:
        assert len(dict(saved)["history"]) < 31
    subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
    assert results_in(tmp_path / "out") == results_in(plain)


@pytest.mark.parametrize(
    ("changes", "mentions"),
    [
        ({"seed": "2"}, "seed 1, not 2"),
        ({"batch": 5}, "batch 10, not 5"),
        ({"config": Config(character=tuple("abcd"), width=9)}, "width 15, not 9"),
        ({"generations": 3}, "already at generation 30"),
    ],
)
def test_another_searchs_folder_is_left_alone(plain, changes, mentions):
    before = results_in(plain)
    with pytest.raises(ValueError, match=mentions):
        illuminate(experiment(plain, **changes))
    assert results_in(plain) == before


def test_neither_further_trials_nor_someones_own_files_are_written_over(tmp_path):
    experiment(tmp_path, 1, trials=2).climb(executors.Pool())
    with pytest.raises(ValueError, match="more trials"):
        experiment(tmp_path, 1)
    (tmp_path / "checkpoint.npz").unlink()
    with pytest.raises(ValueError, match="no checkpoint"):
        experiment(tmp_path, 1, trials=2)


def test_a_damaged_checkpoint_says_so(plain, tmp_path):
    (tmp_path / "checkpoint.npz").write_bytes((plain / "checkpoint.npz").read_bytes()[:999])
    with pytest.raises(ValueError, match="is damaged"):
        illuminate(experiment(tmp_path))

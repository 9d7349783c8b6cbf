"""No command writes over the results of another."""

from contextlib import nullcontext

import pytest

from fortress.cli import lab as command
from fortress.cli.console import CommandError
from fortress.cli.evolve import Search, evolve
from fortress.cli.lab import Kind, lab
from fortress.search.config import Config
from fortress.search.evolution.executors import Pool
from fortress.search.evolution.experiments import Experiment

COMMANDS = {
    "tag": lambda out: lab(Kind.TAG, out, steps=50),
    "creatures": lambda out: lab(Kind.CREATURES, out, steps=50),
    "hillclimb": lambda out: evolve(Search.HILLCLIMB, out, generations=1, threads=1),
    "map-elites": lambda out: evolve(Search.MAP_ELITES, out, generations=0, batch=2, threads=1),
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refuses(name, folder):
    before = contents(folder)
    with pytest.raises(CommandError, match="another folder") as refusal:
        COMMANDS[name](folder)
    assert str(folder) in str(refusal.value)
    assert contents(folder) == before


@pytest.mark.parametrize("first", COMMANDS)
def test_a_folder_with_results_or_any_one_of_their_files_is_refused(tmp_path, first):
    COMMANDS[first](tmp_path / "out")
    goes_on = {first} & set(Search)
    for second in COMMANDS.keys() - goes_on:
        refuses(second, tmp_path / "out")
    for number, written in enumerate([*(tmp_path / "out").iterdir()]):
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / written.name).write_text("mine")
        refuses(first, folder)


def test_the_lab_leaves_a_search_that_was_stopped_before_its_summary(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("a search")
    refuses("tag", tmp_path)


def test_the_lab_leaves_results_that_came_while_it_ran(tmp_path, monkeypatch):
    def show(_share):
        (tmp_path / "history.csv").write_text("theirs")

    monkeypatch.setattr(command, "progress_bar", lambda: nullcontext(show))
    with pytest.raises(CommandError, match="already holds history"):
        COMMANDS["tag"](tmp_path)
    assert contents(tmp_path) == {tmp_path / "history.csv": b"theirs"}


def test_a_later_trial_leaves_someones_own_files(tmp_path):
    (tmp_path / "trial-2").mkdir()
    (tmp_path / "trial-2/best.txt").write_text("mine")
    with pytest.raises(CommandError, match=r"trial-2 has best\.txt"):
        evolve(Search.HILLCLIMB, tmp_path, trials=2)


@pytest.mark.parametrize("other", ["tag", "hillclimb"])
def test_a_search_leaves_results_that_came_before_its_first_checkpoint(tmp_path, other):
    theirs = {}

    def meanwhile(_generations):
        COMMANDS[other](tmp_path)
        theirs.update(contents(tmp_path))

    with pytest.raises(ValueError, match="another folder"):
        Experiment(Config(), "ours", 1, 1, 1, 1000, tmp_path, meanwhile).climb(Pool())
    assert contents(tmp_path) == theirs

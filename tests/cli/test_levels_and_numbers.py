import os
import subprocess
import sys

import pytest

import fortress
from fortress.cli.terminal.views import machines_view
from fortress.cli.transcript import transcribe
from fortress.compile_waits import NOTICE
from fortress.engine.inputs import Run
from tests.support.games import TOLL_ROAD, world_of
from tests.support.random_rules import random_fortress_2


def test_a_transcript_shows_the_level_rules_numbers_facing_and_speech(command):
    result = command("run", "-", "--level=2", "--set=Toll = 2", "--inputs=XXRRR", stdin=TOLL_ROAD)
    for words in (
        "Toll Road, level 2 of 2: <i>Far, seed 7\nPay <u>first.\n",
        "Hero: Whenever ",
        "#@..G#\n######\ntoll 2, unused 0\nHero #1 at 1, 1: facing right, paid 0\n",
        "2  Hero #1 said “<b>[red]Paid 2 of 2”",
        "Tick 5: won.",
    ):
        assert words in result.stdout


def test_the_log_names_whom_a_rule_made_or_took_and_the_numbers_that_changed(command):
    cast = "-- FORTRESS NUMBERS --\nn: 0\nb - Bee\n-- NODES --\n0: idle\na - Ant\n-- NODES --\n"
    rules = "0: idle\n-- WHENEVER --\nnone then add b here, take b here, change n by 3"
    text = world_of(cast + rules, "-- FORTRESS SCATTER --\na: 1", side=5)
    log = "1  Ant #1 created Bee #2\n    1  Ant #1 took Bee #2\n    1  n is now 3\n"
    assert log in command("run", "-", "--ticks=1", stdin=text).stdout


def test_solve_takes_a_level_and_starts(command):
    result = command("solve", "-", "--level", "2", "--set", "toll=0", stdin=TOLL_ROAD)
    assert result.stdout == "RRR\n"


@pytest.mark.parametrize("name", ["run", "solve", "watch"])
@pytest.mark.parametrize(
    ("option", "mentions"),
    [
        ("--level=3", "there is no level 3: this fortress has levels 1 to 2"),
        ("--set=toll", "as in lives=3"),
        ("--set=toll=1.5", "a whole number"),
        ("--set=toll=10", "from 0 to 9"),
        ("--set=tol=1", "use one of toll, unused"),
    ],
)
def test_a_level_or_a_start_that_does_not_suit_is_refused(command, name, option, mentions):
    result = command(name, "-", option, stdin=TOLL_ROAD)
    assert (result.returncode, mentions in result.stderr) == (1, True)


@pytest.mark.slow
def test_only_a_run_that_must_compile_says_so_and_only_once(tmp_path):
    def errors():
        return subprocess.run(
            [sys.executable, "-m", "fortress", "run", "-"],
            env={**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)},
            input=TOLL_ROAD,
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stderr

    assert [errors(), errors()] == [f"{NOTICE}\n", ""]


def test_any_fortress_has_a_transcript_and_a_terminal_view():
    for world in map(random_fortress_2, range(80)):
        run = Run("1", level=world.level_count)
        simulation = fortress.Simulation(world, run.seed, level=run.level)
        frames = [simulation.frame]
        while frames[-1].status == "running" and frames[-1].tick < 8:
            frames.append(simulation.step())
        *_, outcome = transcribe(world, run, iter(frames))
        assert outcome.startswith(f"Tick {frames[-1].tick}: {frames[-1].status}.")
        view = machines_view(world, frames[-1], simulation.last_edges, brief=True)
        assert bool(view.plain) == bool(frames[-1].instances)


def test_solve_says_which_level_it_takes(command):
    assert "level 1 of 2" in command("solve", "-", stdin=TOLL_ROAD).stderr


@pytest.mark.parametrize(
    ("actions", "log"),
    [
        ("become b", ["became Bee"]),
        ("become b, die", ["became Bee", "died"]),
        ("become a, become b", ["became something else", "became Bee"]),
    ],
)
def test_the_log_says_what_one_became(command, actions, log):
    cast = f"b - Bee\n-- NODES --\n0: idle\na - Ant\n-- NODES --\n0: {actions}"
    text = world_of(cast, "-- FORTRESS SCATTER --\na: 1", side=5)
    lines = command("run", "-", "--ticks=1", stdin=text).stdout.splitlines()
    assert [line.partition("Ant #1 ")[2] for line in lines if "1  Ant #1 " in line] == log


@pytest.mark.parametrize(
    ("arguments", "mentions"),
    [
        ({"settings": {"toll": 5}}, r"list of \(tick, name, value\)"),
        ({"settings": (1, "toll", 5)}, r"list of \(tick, name, value\)"),
        ({"settings": [("toll", 5)]}, "numbers="),
        ({"level": "<i>Far"}, "'<i>Far' is level 2"),
        ({"level": "2"}, "by its number"),
    ],
)
def test_python_says_what_an_argument_should_be(arguments, mentions):
    with pytest.raises(ValueError, match=mentions):
        fortress.run(fortress.parse(TOLL_ROAD), **arguments)

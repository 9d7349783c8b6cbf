import json
import os
import socket
import subprocess
import sys

import pytest

import fortress
from benchmarks.teachers import ARENA, keys_of, likeness, timid
from fortress.web.core.settings import Settings
from fortress.web.startup import prepare_site
from scripts.local_site import Site
from tests.support.texts import ONE_CRATE, POND, filled_map


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FORTRESS_DATA_DIR", str(tmp_path))
    (tmp_path / "crate.txt").write_text(ONE_CRATE)
    (tmp_path / "broken.txt").write_text(POND.replace("chase", "chace"))
    (tmp_path / "entity.txt").write_text("a - Ant\n-- NODES --\n0: chase Q")


def process(*arguments, stdin="", **environment):
    return subprocess.run(
        [sys.executable, "-m", "fortress", *arguments],
        env={**os.environ, **environment},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def test_check_is_silent_on_a_sound_file():
    result = process("check", "crate.txt", "-", stdin=ONE_CRATE)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_check_reports_on_every_file_and_fails_on_an_error():
    result = process("check", "broken.txt", "absent.txt", "entity.txt")
    assert result.returncode == 1
    assert result.stdout.splitlines() == [
        'broken.txt:4:4: error: unknown action "chace": did you mean "chase"?',
        'entity.txt:3:10: note: "Q" is not defined here: it is bound on import',
    ]
    assert "absent.txt: error: No such file" in result.stderr
    assert process("check", "entity.txt").returncode == 0


def test_run_prints_the_maps_the_log_and_the_end(command):
    assert command("run", "crate.txt", "--inputs", "rr rr").stdout == (
        "One Crate, seed 7\n\n"
        "########\n#@.*..X#\n#..#...#\n########\n\n"
        "    1  Keeper #1 moved to 2, 1\n"
        "    2  Keeper #1 pushed Crate #2\n"
        "    3  Keeper #1 pushed Crate #2\n"
        "    4  Keeper #1 pushed Crate #2\n\n"
        "########\n#....@*#\n#..#...#\n########\n* on X at 6, 1\n\n"
        "Tick 4: won. The goal is met.\n"
    )


def test_run_prints_a_frame_a_line_and_stops_when_the_keys_run_out(command):
    lines = command("run", "crate.txt", "--inputs", "R", "--json").stdout.splitlines()
    assert len(lines) == 2
    assert json.loads(lines[1]) == {
        "tick": 1,
        "status": "running",
        "needs_key": True,
        "instances": [
            {"id": 1, "glyph": "@", "x": 2, "y": 1, "node": 0, "facing": "right", "numbers": {}},
            {"id": 2, "glyph": "*", "x": 3, "y": 1, "node": 0, "facing": "right", "numbers": {}},
            {"id": 3, "glyph": "X", "x": 6, "y": 1, "node": 0, "facing": "right", "numbers": {}},
        ],
        "events": [{"kind": "moved", "actor": 1, "x": 2, "y": 1, "target": None, "text": None}],
        "numbers": {},
    }


def test_a_long_replay_is_not_cut_off_by_the_default_ticks(command):
    assert "Tick 154: won" in command("run", "crate.txt", "--inputs", "DU" * 75 + "RRRR").stdout


def test_a_random_seed_is_shown_and_repeats_the_run():
    first = process("run", "-", "--json", "--ticks", "9", stdin=POND)
    seed = first.stderr.removeprefix("seed: ").strip()
    assert process("run", "-", "--json", "--ticks", "9", "--seed", seed, stdin=POND).stdout == (
        first.stdout
    )


def test_wide_glyphs_keep_their_columns_in_any_locale():
    text = "猫\n-- NODES --\n0: idle\n" + filled_map("猫", 3, 3)
    result = process("run", "-", "--ticks", "0", stdin=text, PYTHONIOENCODING="ascii")
    assert "# # #\n# 猫#\n# # #" in result.stdout


def test_text_cannot_send_escapes_to_the_terminal(command):
    checked = command("check", "-", stdin=POND.replace("chase", "\x1b[2J"))
    ran = command("run", "crate.txt", "--seed", "\x1b[2J", "--ticks", "0")
    for result in (checked, ran):
        assert "\\x1b[2J" in result.stdout
        assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "settings", "mentions"),
    [
        (["run", "broken.txt"], {}, "broken.txt:4:4: error"),
        (["run", "entity.txt"], {}, "entity file"),
        (["run", "."], {}, "directory"),
        (["run", "crate.txt", "--inputs", "RRQ"], {}, 'key 3 is "Q"'),
        (["run", "crate.txt", "--rules", "modern"], {}, "classic"),
        (["run", "crate.txt", "--ticks", "-1"], {}, "--ticks"),
        (["serve"], {"FORTRESS_DATABASE_URL": "nonsense"}, "FORTRESS_DATABASE_URL"),
        (["serve"], {"FORTRESS_DATABASE_URL": "mysql://x@/y"}, "postgresql://"),
        (["serve"], {"FORTRESS_DATABASE_URL": "sqlite:///crate.txt"}, "not a database"),
        (["serve"], {"FORTRESS_DATABASE_URL": "postgres://u:secret@/d?host=/absent"}, "u:***@"),
        (["serve"], {"FORTRESS_DATA_DIR": "crate.txt/below"}, "Not a directory"),
        (["serve"], {"FORTRESS_SMTP_URL": "http://u:secret@host"}, "FORTRESS_SMTP_URL"),
        (["export"], {"FORTRESS_RATE_LIMITS": "no"}, "FORTRESS_RATE_LIMITS"),
        (["admin", "hide", "nothing"], {}, "no such fortress"),
        (["admin", "ban", "nobody"], {}, "no such user"),
        (["admin", "promote", "dork"], {}, "not a person's account"),
        (["random", "--config", "crate.txt"], {}, "crate.txt: error: this is not YAML"),
        (["random", "--seed", "two\nlines"], {}, "one line"),
        (["watch", "crate.txt"], {}, "needs a terminal"),
        (["evolve", "hillclimb", "--out", "crate.txt"], {}, "File exists"),
        (["evolve", "map-elites", "--out", "x", "--measures", "nodes,nodes"], {}, "two of"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_failure_is_a_message_and_no_traceback(command, tmp_path, arguments, settings, mentions):
    if arguments[0] == "admin":
        prepare_site(Settings(data_dir=tmp_path))
    result = command(*arguments, **settings)
    assert result.returncode != 0
    assert mentions in result.stderr
    assert "Traceback" not in result.stderr
    assert "secret" not in result.stderr


def test_a_failed_command_ends_its_process_with_its_message_alone():
    result = process("run", "absent.txt")
    assert result.returncode == 1
    assert result.stderr == "absent.txt: error: No such file or directory\n"


def test_a_random_fortress_is_sound_and_its_seed_gives_it_again(command):
    text = command("random").stdout
    world = fortress.parse(text)
    assert (len(world.entities), world.rules) == (15, "classic")
    assert process("random", "--seed", world.seed).stdout == text != command("random").stdout


def test_a_search_with_no_seed_goes_on_with_the_one_that_it_picked(command):
    first, second = (command("evolve", "hillclimb", "--out", "o", "--generations", n) for n in "12")
    assert (second.returncode, second.stderr) == (0, first.stderr)


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = process("serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode != 0
    assert "address already in use" in result.stderr.lower()
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_serve_needs_no_set_up_and_can_use_several_workers(tmp_path):
    with Site(tmp_path, options=["--workers", "2"]) as site:
        assert len(site.listed()) >= 12
        assert site.post("/simulations", text=ONE_CRATE, ticks=9, inputs="RRRR")["seed"] == "7"
    assert (tmp_path / "data/fortress.db").is_file()


def test_solve_prints_the_keys_alone(command):
    result = command("solve", "crate.txt", "--seed", "x", "--inputs", "r")
    assert (result.returncode, result.stdout) == (0, "RRR\n")
    assert result.stderr == "With seed x, it can be won in 3 moves.\n"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["-"], "it cannot be won"),
        (["crate.txt", "--states", "2"], "gave up after 2 states"),
        (["crate.txt", "--inputs", "Q"], 'key 1 is "Q"'),
        (["broken.txt"], 'unknown action "chace"'),
    ],
)
def test_solve_says_why_it_has_no_keys(command, arguments, why):
    result = command("solve", *arguments, stdin=ONE_CRATE.replace("@.*", "*@."))
    assert (result.returncode, result.stdout) == (1, "")
    assert why in result.stderr


def test_teach_prints_the_fortress_with_the_player_replaced(command):
    first, second, third = (f"{seed}:{keys_of(timid, seed, 100)}" for seed in range(3))
    arguments = "teach", "-", "--entity", "@", "--replay", first, second.lower(), "--replay", third
    result = command(*arguments, stdin=fortress.dumps(ARENA))
    assert likeness(fortress.parse(result.stdout), timid) >= 0.95
    assert "from 300 keys" in result.stderr


@pytest.mark.parametrize(
    ("entity", "replay", "message"),
    [("@", "RRRR", "a replay is SEED:KEYS"), ("X", "7:R", "Target has no play_ node")],
)
def test_teach_says_what_is_wrong(command, entity, replay, message):
    result = command("teach", "crate.txt", "--entity", entity, "--replay", replay)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"error: {message}")


def test_lab_writes_a_summary_a_history_and_plots(command, tmp_path):
    result = command(
        "lab", "tag", "--seed", "1", "--steps", "2000", "--out", "a/b", "--set", "Prey = 50"
    )
    summary = json.loads((tmp_path / "a/b/summary.json").read_text())
    assert f"predator_error {round(summary['predator_error'], 1)}" in result.stdout
    assert (summary["settings"]["prey"], summary["prey_error"] < 70) == (50, True)
    assert len((tmp_path / "a/b/history.csv").read_text().splitlines()) == 41
    assert len(list(tmp_path.glob("a/b/*.png"))) == 3


def test_lab_carries_a_species_to_another_world(command, tmp_path):
    command("lab", "creatures", "--seed", "9", "--steps", "30000", "--out", "home")
    species = "\ufeff" + (tmp_path / "home/species.json").read_text().replace("\n", "\r\n")
    command(
        "lab",
        "creatures",
        "--seed",
        "1",
        "--steps",
        "900",
        "--out",
        ".",
        "--species",
        "-",
        "--set",
        "food=200",
        stdin=species,
    )
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["steps_since_reload"], summary["benchmark_score"] > 3) == (900, True)
    assert (summary["settings"]["staging"], summary["species"]["wiring"]) == (0, "free")
    assert summary["changes"][0]["habitat"]["food"] == 200


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tag --set prey=151", "error: prey: Input should be less than or equal to 150"),
        ("tag --set food=1", "error: food: there is no such setting"),
        ("creatures --set growth=nan", "error: growth: Input should be a finite number"),
        ("creatures --species crate.txt", "crate.txt: error: this is not a species"),
    ],
)
def test_lab_refuses_a_setting_by_name_and_writes_nothing(command, tmp_path, arguments, message):
    result = command("lab", *arguments.split(), "--out", "out")
    assert (result.returncode, (tmp_path / "out").exists()) == (1, False)
    assert result.stderr.startswith(message)


@pytest.mark.parametrize("arguments", ["admin backup copy.db", "admin promote ada", "export"])
def test_only_serve_makes_a_site_so_a_wrong_folder_is_noticed(command, tmp_path, arguments):
    result = command(*arguments.split())
    assert result.stderr.startswith(f"error: there is no site at {tmp_path / 'fortress.db'}")
    assert list(tmp_path.glob("*.db")) == []

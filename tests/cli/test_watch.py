import asyncio
import os
import pty
import re
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest

import fortress
from fortress.cli.terminal.viewer import Viewer
from fortress.cli.watch import save_log
from fortress.search.config import Config
from tests.support.games import SLOW_TICK, TOLL_ROAD
from tests.support.texts import ONE_CRATE, POND, SEEDED_POND

STILL = {"sim_speed": 60}  # so that only keys move it on


def screen_after(viewer, *keys, size=(110, 60)):
    async def drive():
        async with viewer.run_test(size=size) as pilot:
            await pilot.press(*keys)
            await pilot.pause()
            return "\n".join(strip.text for strip in viewer.screen._compositor.render_strips())

    return asyncio.run(drive())


def watching(text, **settings):
    return Viewer(fortress.parse(text), None, Config(**STILL | settings))


def test_a_game_is_won_under_each_scheme_with_its_map_and_log():
    screen = screen_after(watching(ONE_CRATE), "s", "r", "right", "d", "space", "l", "right")
    for shown in ("tick 5", "You win", "# . . . . @ * #", "5  Keeper #1 pushed Crate #2"):
        assert shown in screen


def test_each_machine_shows_its_node_and_its_last_edge():
    simulation = fortress.Simulation(world := fortress.parse(SEEDED_POND))
    while not simulation.last_edges:
        frame = simulation.step()
    (moved, number), *_ = simulation.last_edges.items()
    instance = next(one for one in frame.instances if one.id == moved)
    entity = next(one for one in world.entities if one.glyph == instance.glyph)
    node, edge = entity.nodes[instance.node], entity.edges[number]
    assert edge.destination == instance.node
    steps = ["full_stop"] * frame.tick
    whole = screen_after(watching(SEEDED_POND), *steps)
    assert f"▸ {instance.node}: {node}" in whole
    assert f"▸ {edge.source}-{edge.destination}: {edge}" in whole
    assert f"#{moved}  {node}  after {edge}" in screen_after(watching(SEEDED_POND), *steps, "v")


def test_a_map_wider_than_its_room_keeps_a_line_to_a_row():
    wide = ONE_CRATE.partition("#")[0] + "\n".join(["#" * 64, "#@*X" + "." * 59 + "#", "#" * 64])
    rows = [line.strip()[:4] for line in screen_after(watching(wide), size=(60, 24)).splitlines()]
    assert "####,#@*X,####" in ",".join(rows)


def test_a_very_long_rule_is_cut_short():
    speech = TOLL_ROAD.replace("<b>[red]Paid", "la " * 100 + "finale")
    screen = screen_after(watching(speech))
    assert ("…" in screen, "la la" in screen, "finale" in screen) == (True, True, False)


def test_pause_and_speed_show_and_names_are_not_markup():
    text = ONE_CRATE.replace("One Crate", "[b]x[/nope]").replace("Keeper", "[red]K[/]")
    screen = screen_after(watching(text), "right", "p", "plus", "plus", "minus")
    for shown in ("[b]x[/nope] · seed 7", "0.0333 a second · paused", "[red]K[/] #1 moved"):
        assert shown in screen


@pytest.mark.parametrize(("least", "saved"), [(4, True), (5, False)])
def test_a_long_enough_run_leaves_its_log_its_end_its_seed_and_its_machines(tmp_path, least, saved):
    viewer = watching(
        ONE_CRATE, save_log=True, min_log=least, log_file=f"{tmp_path}/a/[<SEED>].txt"
    )
    screen_after(viewer, *["right"] * 4)
    assert save_log(viewer) == (tmp_path / "a/[7].txt" if saved else None)
    if saved:
        log = (tmp_path / "a/[7].txt").read_text()
        for part in ("seed 7", "4  Keeper #1 pushed", "Tick 4: won.", fortress.dumps(viewer.world)):
            assert part in log


def test_a_second_log_of_one_seed_leaves_the_first(tmp_path):
    for key in ("right", "down"):
        viewer = watching(ONE_CRATE, save_log=True, min_log=1, log_file=f"{tmp_path}/<SEED>.txt")
        screen_after(viewer, key)
        save_log(viewer)
    assert (tmp_path / "7.txt").read_text() != (tmp_path / "7-2.txt").read_text()


def test_a_reset_to_a_fresh_seed_names_the_one_left():
    viewer = Viewer(fortress.parse(POND), None, Config(**STILL))
    first = viewer.simulation.seed
    assert f"give --seed {first}" in screen_after(viewer, "r")


def read_until(terminal, pattern):
    shown = b""
    while not re.search(pattern, shown):
        assert select.select([terminal], [], [], 120)[0], shown
        shown += os.read(terminal, 65536)


@contextmanager
def in_a_terminal(*arguments, folder, stdin=None):
    """Yields our end of it. The command must have ended well by the time that we leave."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "fortress", "watch", *arguments]
    with subprocess.Popen(
        command, cwd=folder, stdin=stdin or theirs, stdout=theirs, stderr=theirs
    ) as watch:
        os.close(theirs)
        try:
            yield ours
            watch.wait(60)
        finally:
            watch.kill()
    os.close(ours)
    assert watch.returncode == 0


def test_a_random_fortress_runs_by_itself_in_a_real_terminal(tmp_path):
    (tmp_path / "mine.yaml").write_text("seed: 3\nsim_speed: 0\nsave_log: true\nmin_log: 1")
    with in_a_terminal("--config", "mine.yaml", folder=tmp_path) as terminal:
        read_until(terminal, rb"tick [1-9]")
        os.write(terminal, b"q")
        read_until(terminal, b"The log is in")
    assert "A random fortress, seed 3" in (tmp_path / "LOGS/log_[3].txt").read_text()


def test_a_game_on_standard_input_takes_its_keys_from_the_terminal(tmp_path):
    (tmp_path / "crate.txt").write_text(ONE_CRATE)
    with (
        (tmp_path / "crate.txt").open() as file,
        in_a_terminal("-", folder=tmp_path, stdin=file) as terminal,
    ):
        read_until(terminal, b"your move")
        os.write(terminal, b"dddd")
        read_until(terminal, b"You win")
        os.write(terminal, b"q")


def test_a_level_shows_its_numbers_facing_rules_and_speech_as_text(tmp_path):
    config = Config(**STILL, save_log=True, min_log=1, log_file=f"{tmp_path}/log.txt")
    viewer = Viewer(fortress.parse(TOLL_ROAD), None, config, 2, {"toll": 2})
    screen = screen_after(viewer, "r", "enter", "e", "up")
    for shown in (
        "level 2 of 2: <i>Far",
        "toll 2, unused 0",
        "# @ . . G #",
        "facing up, paid 2",
        "whenever touch G and paid",
        "said “<b>[red]Paid 2 of 2”",
    ):
        assert shown in screen
    assert "Paid 2 of 2" in save_log(viewer).read_text()


def test_in_real_time_a_beat_takes_the_last_key_or_else_skips(monkeypatch):
    viewer = watching(ONE_CRATE.replace("seed: 7", "realtime: 8"))
    beats = []
    monkeypatch.setattr(viewer, "set_interval", lambda *clock: beats.append(clock))

    async def drive():
        async with viewer.run_test() as pilot:
            await pilot.press("down", "right")
            ((seconds, beat),) = beats
            beat()
            beat()
            return seconds

    assert (asyncio.run(drive()), viewer.keys) == (1 / 8, ["R", "."])


@pytest.mark.slow
def test_a_slow_tick_is_undone_and_the_screen_still_takes_keys():
    viewer = watching(SLOW_TICK)
    start = viewer.simulation.frame
    screen = screen_after(viewer, "right", "v")
    assert "too long to run here, so it is paused" in screen
    assert "a #2  idle" in screen
    assert (viewer.simulation.frame, viewer.keys) == (start, [])


@pytest.mark.parametrize(
    ("settings", "keys", "row"),
    [
        ("", 0, "# @ a"),
        ("", 1, "# . @"),
        ("", 2, "@ c d"),
        ("", 5, "d @ #"),
        ("wrap: yes", 2, ". a @"),
    ],
)
def test_a_view_shows_the_screenful_in_which_the_player_stands(settings, keys, row):
    cast = "".join(f"{glyph}\n-- NODES --\n0: idle\n\n" for glyph in "abcd")
    rows = "########\n#@abcd.#\n#......#\n#......#\n########"
    text = f"-- FORTRESS --\nview: 3x3\n{settings}\n\n@\n-- NODES --\n0: play_move\n\n{cast}"
    screen = screen_after(watching(f"{text}-- INIT FORT --\n{rows}"), *["right"] * keys)
    shown = [line[:40].strip() for line in screen.splitlines()[2:6]]
    assert row in shown
    assert shown[3].startswith("╭")

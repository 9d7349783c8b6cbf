import asyncio
import os
import pty
import re
import select
import subprocess
import sys

import pytest

import fortress
from fortress.cli.terminal.viewer import Viewer
from fortress.cli.watch import save_log
from fortress.search.config import Config
from tests.support.texts import ONE_CRATE, SEEDED_POND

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


def read_until(terminal, pattern):
    shown = b""
    while not re.search(pattern, shown):
        assert select.select([terminal], [], [], 120)[0], shown
        shown += os.read(terminal, 65536)


def test_a_random_fortress_runs_by_itself_in_a_real_terminal(tmp_path):
    (tmp_path / "mine.yaml").write_text("seed: 3\nsim_speed: 0\nsave_log: true\nmin_log: 1")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "fortress", "watch", "--config", "mine.yaml"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=theirs, stdout=theirs, stderr=theirs
    ) as watch:
        os.close(theirs)
        try:
            read_until(ours, rb"tick [1-9]")
            os.write(ours, b"q")
            read_until(ours, b"The log is in")
            watch.wait(60)
        finally:
            watch.kill()
    os.close(ours)
    assert watch.returncode == 0
    assert "A random fortress, seed 3" in (tmp_path / "LOGS/log_[3].txt").read_text()

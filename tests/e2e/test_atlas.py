import csv
import subprocess
import sys

from playwright.sync_api import expect

import fortress
from tests.support.browser import accessibility_faults, expect_tick
from tests.support.studio import button


def test_a_click_on_a_cell_runs_that_elite_from_a_file_with_no_network(new_context, tmp_path):
    command = [sys.executable, "-m", "fortress", "evolve", "map-elites", "--seed", "1"]
    subprocess.run([*command, "--generations", "3", "--out", tmp_path], check=True)
    rows = list(csv.DictReader((tmp_path / "archive.csv").read_text().splitlines()))
    cell = next(row["cell"] for row in rows if 20 < float(row["population"]) < 100)
    world = fortress.load(tmp_path / f"elites/{cell}.txt")
    *_, frame = fortress.run(world, ticks=12)

    page = new_context(offline=True, reduced_motion="reduce").new_page()
    page.goto((tmp_path / "atlas.html").as_uri())
    archive = page.get_by_role("button", name="The archive")
    x, y = (int(part) + 0.5 for part in cell.split("_"))
    side = archive.bounding_box()["width"] / 100
    archive.click(position={"x": x * side, "y": (100 - y) * side})
    expect(page.get_by_text(f"elites/{cell}.txt")).to_be_visible()
    assert accessibility_faults(page) == []

    page.clock.install(time=0)
    page.clock.pause_at(1)
    button(page, "Start").click()
    page.clock.run_for(2050)
    expect_tick(page, 12)
    counts = [str(sum(one.glyph == glyph for one in frame.instances)) for glyph in world.labels()]
    expect(page.locator(".census-count")).to_have_text(counts)
    archive.press("ArrowUp")
    expect(page.get_by_text(f"elites/{cell}.txt")).to_be_hidden()

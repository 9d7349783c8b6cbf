import random
import re
import shlex
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from PIL import Image
from playwright.sync_api import expect

import fortress
from fortress.web.guide.pages import EXPERIMENTS
from tests.support.browser import PHONE, accessibility_faults, expect_tick
from tests.support.experiments import MEASURES, PEN, assert_same, counted_table, read_csv
from tests.support.jobs import comes_true
from tests.support.player import saved_by
from tests.support.random_rules import random_fortress_2
from tests.support.studio import button, load, radio, region, tab

WORLD = fortress.parse(PEN)


def link(site, text, **parts):
    game = site.post("/fortresses", text=text, listed=False)["id"]
    design = {"seeds": 4, "ticks": 30, **parts, "experiment": 1}
    return f"{site.url}/f/{game}/play#{urlencode(design, doseq=True)}"


def finished(scope, runs):
    expect(scope.get_by_text(f"Finished {runs} runs.")).to_be_visible()


def downloaded(page):
    return saved_by(page, button(region(page, "Results"), "Download CSV")).path().read_bytes()


def watched(page):
    """Its seed, numbers and tick in words, and its measures."""
    bar = region(page, "A run of the experiment")
    values = [float(one.get_attribute("value")) for one in bar.locator("data").all()]
    return bar.locator("p").inner_text(), values


@pytest.mark.journey
def test_a_draft_gives_the_table_that_python_and_the_command_do(studio, tmp_path):
    load(studio, PEN)
    tab(studio, "Play")
    button(studio, "Experiment").click()
    studio.get_by_label("Values of gain").fill("0 to 20 by 10")
    studio.context.set_offline(True)
    studio.get_by_label("Also vary").select_option(label="flock")
    for label, text in {"Values of flock": "8, 2", "Seeds": "4", "Last tick": "30"}.items():
        studio.get_by_label(label).fill(text)
    studio.get_by_label("Ticks between records").fill("7")
    for text in ("mean energy of sheep", "max x of s"):
        studio.get_by_label("Another measure").fill(text)
        studio.keyboard.press("Enter")
    studio.get_by_label("Another measure").fill("-meals")
    button(studio, "Run").click()
    finished(studio, 24)

    measures = [MEASURES[2], *MEASURES[:2], *MEASURES[3:]]
    expected = counted_table(
        WORLD, {"gain": [0, 10, 20], "flock": [2, 8]}, range(4), 30, measures, 7
    )
    content = downloaded(studio)
    assert_same(read_csv(content), expected)
    assert content.splitlines()[0].endswith(b',"\'-meals"')
    studio.get_by_text("The same table in a terminal").click()
    command = shlex.split(studio.get_by_label("Command", exact=True).input_value())
    (tmp_path / "FILE").write_text(PEN)
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)
    assert_same(read_csv((tmp_path / "runs.csv").read_bytes()), expected)

    address = studio.get_by_label("Link", exact=True).input_value()
    studio.context.set_offline(False)
    studio.goto("about:blank")
    studio.goto(address)
    finished(studio, 24)
    assert downloaded(studio) == content


def test_what_the_results_say_is_true_and_a_chosen_run_shows_its_row(page, site):
    measures = ["count s", "mean energy of s"]
    table = counted_table(WORLD, {"gain": [0, 4, 20]}, range(4), 30, measures)
    lasts = table.groupby(["gain", "seed"]).tail(1)
    page.goto(link(site, PEN, vary="gain.0,4,20", measure=measures))
    finished(page, 12)
    for gain, runs in lasts.groupby("gain"):
        counts = runs["count s"]
        row = page.get_by_role("row").filter(
            has=page.get_by_role("rowheader", name=str(gain), exact=True)
        )
        spread, dead, *_ = row.get_by_role("cell").all_inner_texts()
        figures = [float(figure) for figure in spread.split(" ± ")]
        assert figures == pytest.approx([counts.mean(), counts.std()], abs=0.051)
        assert dead == f"{(counts == 0).sum()} of 4"
    shown = page.get_by_role("row").all_inner_texts()
    page.goto(page.url.partition("#")[0])
    button(page, "Experiment").click()
    finished(page, 12)
    assert page.get_by_role("row").all_inner_texts() == shown
    radio(page, "Lost").check()
    lost = (lasts["status"] == "lost").groupby(lasts["gain"]).sum()
    assert page.locator("tbody td:last-child").all_inner_texts() == [f"{n} of 4" for n in lost]
    radio(page, "Sheep").check()
    early = (lasts["tick"] < 30).sum()
    expect(region(page, "Results")).to_contain_text(f"{early} runs ended early")
    assert accessibility_faults(page) == []
    with Image.open(
        saved_by(page, button(region(page, "Results"), "Save picture")).path()
    ) as picture:
        assert picture.height > picture.width > 1000

    rows = {
        f"Seed {row['seed']}, gain {row['gain']}, at tick {row['tick']}": row[measures].tolist()
        for _, row in table.iterrows()
    }
    page.get_by_label("Runs with gain").select_option(label="20")
    page.get_by_role("button", name="Seed 2:").click()
    last = lasts.query("gain == 20 and seed == 2").iloc[0]
    expect_tick(page, last["tick"])
    assert watched(page) == (f"Seed 2, gain 20, at tick {last['tick']}", last[measures].tolist())
    button(page, "Play from the start").click()
    expect(region(page, "A run of the experiment")).to_contain_text("Seed 2, gain 20")
    expect(button(page, "Pause")).to_be_visible()
    seen = set()
    for chart, x, y in [(0, 120, 60), (0, 200, 290), (1, 130, 280), (1, 400, 30)]:
        button(page, "Back to the experiment").click()
        page.locator(".experiment-chart").nth(chart).click(position={"x": x, "y": y})
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(region(page, "A run of the experiment")).not_to_contain_text("tick 0")
        words, values = watched(page)
        assert values == pytest.approx(rows[words], nan_ok=True)
        seen.add(words)
    assert len(seen) >= 3
    page.get_by_role("slider", name="gain").fill("1")
    expect(region(page, "A run of the experiment")).to_be_hidden()


def test_random_fortresses_give_pythons_table_and_replay_their_last_rows(page, site):
    games = 0
    for seed in range(14):
        world, rng = random_fortress_2(seed, sides=(5, 8, 12)), random.Random(seed)
        vary = {one.name: sorted(set(one.bounds)) for one in world.numbers[:1]}
        measures = [f"count {one.glyph}" for one in world.entities]
        measures += (
            f"total {n.name} of {one.glyph}" for one in world.entities for n in one.numbers
        )
        measures += (f"mean age of {one.glyph}" for one in world.entities)
        options = {"every": rng.choice([1, 4]), "level": rng.randint(1, world.level_count)}
        table = fortress.sweep(world, vary, range(4), 30, measures, **options)
        spelled = [f"{name}.{','.join(map(str, values))}" for name, values in vary.items()]
        page.goto(link(site, fortress.dumps(world), vary=spelled, measure=measures, **options))
        finished(page, (table["tick"] == 0).sum())
        assert_same(read_csv(downloaded(page)), table)
        for name, values in vary.items():
            page.get_by_label("Runs with").select_option(label=str(values[-1]))
            assert table[name].iloc[-1] == values[-1]
        page.get_by_role("button", name="Seed 3:").click()
        last = table.iloc[-1]
        expect(region(page, "A run of the experiment")).to_contain_text(f"at tick {last['tick']}")
        assert watched(page)[1] == pytest.approx(last[measures].tolist(), nan_ok=True)
        games += world.playable
    assert games > 1


def test_moved_sliders_are_held_and_a_link_keeps_them_and_the_chosen_plot(page, site):
    page.goto(link(site, PEN).split("#")[0])
    page.get_by_role("slider", name="gain").fill("9")
    button(page, "Experiment").click()
    page.get_by_label("Vary", exact=True).select_option(label="flock")
    page.get_by_label("Values of flock").fill("3, 5")
    page.get_by_label("Last tick").fill("9")
    expect(page.get_by_text("As on your sliders: gain 9.")).to_be_visible()
    button(page, "Run").click()
    radio(page, "Hay").check()
    address = page.get_by_label("Link", exact=True)
    expect(address).to_have_value(re.compile("plot=Hay"))
    address = address.input_value()
    page.goto("about:blank")
    page.goto(address)
    finished(page, 60)
    expect(radio(page, "Hay")).to_be_checked()
    vary, measures = {"flock": [3, 5], "gain": [9]}, ["meals", "count s", "count ="]
    assert_same(read_csv(downloaded(page)), fortress.sweep(WORLD, vary, range(30), 9, measures))


def test_a_mean_with_runs_that_overpopulation_cut_short_is_marked(page, site):
    text = PEN.replace("lose: count s > 40\n", "")
    ends = fortress.sweep(fortress.parse(text), {"gain": [0, 20]}, range(4), 30, every=None)
    assert (ends["status"] == "overpopulation").groupby(ends["gain"]).any().tolist() == [
        False,
        True,
    ]
    page.goto(link(site, text, vary="gain.0,20", measure="count s"))
    finished(page, 8)
    cells = page.locator("tbody td:first-of-type").all_inner_texts()
    assert [cell.endswith("*") for cell in cells] == [False, True]


def test_results_fill_in_and_stop_keeps_them(page, site):
    page.goto(
        link(site, PEN, seeds=5000, ticks=100_000, every=1000, measure="count s", vary="gain.0,1")
    )
    expect(page.locator(".experiment-chart")).to_have_count(2)
    button(page, "Stop").click()
    words = page.get_by_text("Stopped after").inner_text()
    assert 0 < (read_csv(downloaded(page))["tick"] == 0).sum() == int(words.split()[2]) < 10_000
    assert comes_true(lambda: page.evaluate("true") and not page.workers)


def test_a_mistake_is_refused_by_name(page, site):
    address = link(site, PEN, measure="meals")
    for part, message in [
        ("vary=gian.1", "no world number “gian”"),
        ("vary=gain.5,21", "“gain” takes values from 0 to 20, and not 21"),
        ("vary=gain.1.5", "Give “gain” whole numbers"),
        ("vary=meals.1:999999999", "“meals” has too many values"),
        ("vary=meals.1:9000", "36,000 runs"),
        ("measure=count+Goat", "“count Goat” cannot be measured"),
        ("measure=Sheep+/+Hay", "write “count Sheep”"),
        ("hold=gain.99", "and not 99"),
        ("measure=energy", "Write “mean energy of Sheep”"),
        ("measure=random+1+to+6", "cannot be measured"),
        ("level=3", "no level 3"),
    ]:
        page.goto(f"{address}&{part}")
        expect(page.get_by_role("alert")).to_contain_text(message)
    page.goto(address[:-5])
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    assert page.workers == []


@pytest.mark.browser_context_args(**PHONE)
def test_on_a_phone_the_results_come_into_sight(page, site):
    page.goto(link(site, PEN, vary=["gain.0,4", "flock.2,8"], measure="meals"))
    finished(page, 16)
    expect(page.locator(".experiment-chart").first).to_be_in_viewport(ratio=0.9)
    assert page.get_by_role("dialog").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_a_notebooks_player_opens_at_a_rows_tick_with_the_x_ray_and_no_server(page):
    last = counted_table(WORLD, {"gain": [5]}, [2], 12, ["count s"]).iloc[-1]
    page.set_content(fortress.show(WORLD, 2, tick=12, numbers={"gain": 5})._repr_html_())
    frame = page.frame_locator("iframe")
    button(frame, "Look inside").click()
    expect_tick(frame, 12)
    expect(frame.locator(".census")).to_contain_text(f"Sheep{last['count s']}")
    button(frame, "X-ray").click()
    expect(frame.locator(".xray")).to_be_visible()
    button(frame, "Experiment").click()
    button(frame, "Run").click()
    finished(frame, 150)


def test_the_guide_runs_an_experiment_and_plays_a_run_of_it(page, site):
    page.goto(f"{site.url}/guide")
    expect(button(page, "Run the experiment")).to_have_count(len(EXPERIMENTS))
    epidemic = page.get_by_role("article", name="An epidemic")
    radio(epidemic, "By about 60%").check()
    button(epidemic, "Run the experiment").click()
    epidemic.get_by_role("button", name="Seed 0:").click()
    expect_tick(epidemic, 200)

import codecs

import pandas as pd
import pytest
from PIL import Image

import fortress
from fortress.experiments import running, tables
from tests.support.experiments import MEASURES, PEN, assert_same, read_csv

OPTIONS = "--vary=gain=0:20:10", "--vary=flock=2, 8", "--seeds=4", "--ticks=30", "--every=7"
VARY = {"gain": [0, 10, 20], "flock": [2, 8]}


@pytest.fixture
def sweep(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(running, "_VALUES_IN_A_SHARE", 300)
    return lambda *options, text=PEN: command("sweep", "-", *options, stdin=text)


def test_each_kind_of_output_holds_pythons_table(sweep, tmp_path):
    expected = fortress.sweep(fortress.parse(PEN), VARY, range(4), 30, MEASURES, 7)
    options = *OPTIONS, *(f"--measure={text}" for text in MEASURES)
    assert_same(read_csv(sweep(*options).stdout.encode()), expected)
    said = sweep(*options, "--out=runs.csv").stderr
    assert said == f"Wrote {len(expected)} rows of 24 runs to runs.csv\n"
    content = (tmp_path / "runs.csv").read_bytes()
    assert_same(read_csv(content), expected)
    assert content.startswith(codecs.BOM_UTF8)
    assert content.splitlines()[0].endswith(b',"\'-meals"')
    sweep(*options, "--out=runs.parquet")
    pd.testing.assert_frame_equal(pd.read_parquet("runs.parquet"), expected)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["runs.csv", "runs.parquet"]


@pytest.mark.parametrize(
    ("typed", "values"),
    [("1:9:2", [1, 3, 5, 7, 9]), ("3:1", [3, 2, 1]), ("−2, 4,", [-2, 4]), ("5", [5])],
)
def test_values_are_a_list_or_a_range_with_its_end(sweep, typed, values):
    output = sweep(f"--vary=meals={typed}", "--seeds=1", "--every=last").stdout
    assert read_csv(output.encode())["meals"].tolist() == values


@pytest.mark.parametrize("vary", [OPTIONS[:0], OPTIONS[:1], OPTIONS[:2]], ids=len)
def test_a_plot_is_drawn_whatever_the_names(sweep, vary):
    text = PEN.replace("name: Pen", r"name: $\oops$")
    options = "--seeds=3", "--ticks=20", "--measure=mean energy of s", "--plot=plot.png"
    assert sweep(*vary, *options, text=text).returncode == 0
    with Image.open("plot.png") as plot:
        assert len(plot.convert("RGB").getcolors(10**6)) > 100


def test_a_sweep_that_is_stopped_keeps_its_rows_and_the_earlier_file(sweep, tmp_path, monkeypatch):
    def stop_soon(plan, share, table_of=tables.table_of):
        if share.runs.start > 0:
            raise KeyboardInterrupt
        return table_of(plan, share)

    (tmp_path / "runs.csv").write_text("earlier")
    monkeypatch.setattr(tables, "table_of", stop_soon)
    assert "runs.partial.csv" in sweep(*OPTIONS, "--out=runs.csv").stderr
    assert (tmp_path / "runs.csv").read_text() == "earlier"
    assert len(pd.read_csv("runs.partial.csv")) > 0


@pytest.mark.parametrize(
    ("option", "mentions"),
    [
        ("--vary=gian=1", '"gian"'),
        ("--vary=gain=0:50:10", 'gain takes a whole number from 0 to 20, and not "50"'),
        ("--vary=gain=0.5,1", "whole numbers"),
        ("--vary=gain=1:9:0", "gain=1:9:0"),
        ("--vary=gain", "--vary takes"),
        ("--vary=meals=0:99999999999999999999", "meals must number from 1 to 10,000,000"),
        ("--measure=count z", '"count z"'),
        ("--every=often", "--every"),
        ("--out=runs.xlsx", ".csv or .parquet"),
        ("--plot=nowhere/plot.png", "folder nowhere"),
    ],
)
def test_a_mistake_is_refused_by_name(sweep, tmp_path, option, mentions):
    result = sweep(option)
    assert (result.returncode, result.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert mentions in result.stderr

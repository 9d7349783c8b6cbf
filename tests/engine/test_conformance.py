import gzip
import json
import lzma

import pytest

import fortress
from tests.support.requirements import CONFORMANCE, DATA, needs_published


def runs_in(name):
    return list(map(json.loads, lzma.decompress((DATA / name).read_bytes()).splitlines()))


OUR_RUNS = runs_in("runs.jsonl.xz")
RUNS_2 = runs_in("runs-2.jsonl.xz")

both_engines = pytest.mark.parametrize("engine", ["Python", "TypeScript"])


def event_row(event):
    *row, text = event.values()
    return row if text is None else [*row, text]


def assert_reproduces(run, world, reference):
    start = {key: reference[key] for key in ("rules", "level", "numbers") if key in reference}
    result = run(world, reference["seed"], reference["ticks"], reference["inputs"], **start)
    # The runs of version 1 leave out an instance's facing and numbers.
    columns = 7 if "world_numbers" in reference else 5
    expected = zip(reference["frames"], reference["events"], reference["needs_key"], strict=True)
    for tick, (frame, wanted) in enumerate(zip(result["frames"], expected, strict=True)):
        instances = [[*row.values()][:columns] for row in frame["instances"]]
        events = list(map(event_row, frame["events"]))
        assert (frame["tick"], instances, events, frame["needs_key"]) == (tick, *wanted)
    numbers = [frame["numbers"] for frame in result["frames"]]
    assert numbers == reference.get("world_numbers", [{}] * len(numbers))
    assert result["frames"][-1]["status"] == reference["status"]
    if "visited" in reference:
        assert result["visited"] == reference["visited"]


@both_engines
@pytest.mark.parametrize("reference", OUR_RUNS, ids=lambda run: run["name"])
def test_reproduces_a_reference_run(engines, engine, reference):
    assert_reproduces(engines[engine], fortress.parse(reference["text"]), reference)


@both_engines
def test_reproduces_the_runs_of_version_2(engines, engine):
    assert len(RUNS_2) == 179
    for reference in RUNS_2:
        assert_reproduces(engines[engine], fortress.parse(reference["text"]), reference)


@needs_published
@both_engines
def test_reproduces_the_runs_of_the_published_fortresses(engines, engine):
    with gzip.open(CONFORMANCE / "runs.jsonl.gz") as lines:
        references = [run for run in map(json.loads, lines) if run["file"]]
    assert len(references) + len(OUR_RUNS) == 151
    for reference in references:
        assert_reproduces(
            engines[engine], fortress.load(CONFORMANCE / reference["file"]), reference
        )

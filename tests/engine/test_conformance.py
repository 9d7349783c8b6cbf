import gzip
import json
import lzma

import pytest

import fortress
from tests.support.requirements import CONFORMANCE, DATA, needs_published

OUR_RUNS = list(
    map(json.loads, lzma.decompress((DATA / "runs.jsonl.xz").read_bytes()).splitlines())
)

both_engines = pytest.mark.parametrize("engine", ["Python", "TypeScript"])


def assert_reproduces(run, world, reference):
    result = run(world, *(reference[key] for key in ("seed", "ticks", "inputs", "rules")))
    expected = zip(reference["frames"], reference["events"], reference["needs_key"], strict=True)
    for tick, (frame, wanted) in enumerate(zip(result["frames"], expected, strict=True)):
        instances, events = ([[*row.values()] for row in frame[k]] for k in ("instances", "events"))
        assert (frame["tick"], instances, events, frame["needs_key"]) == (tick, *wanted)
    assert result["frames"][-1]["status"] == reference["status"]
    assert result["visited"] == reference["visited"]


@both_engines
@pytest.mark.parametrize("reference", OUR_RUNS, ids=lambda run: run["name"])
def test_reproduces_a_reference_run(engines, engine, reference):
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

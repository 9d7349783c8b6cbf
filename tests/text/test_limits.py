import pytest

from fortress.text import read
from tests.support.limits import ANT, LIMITS
from tests.support.texts import POND, with_settings


@pytest.mark.parametrize(("limit", "build"), LIMITS.values(), ids=LIMITS)
def test_a_limit_may_be_reached_but_not_passed(limit, build):
    assert read(build(limit)).fortress
    (error,) = (found for found in read(build(limit + 1)).diagnostics if found.severity == "error")
    assert f"{limit:,}" in error.message


@pytest.mark.parametrize("rows", ["", "##\n##\n##", "###\n###"])
def test_a_map_has_a_least_size(rows):
    errors = read(f"{ANT}-- INIT FORT --\n{rows}").diagnostics
    assert [(found.code, found.line) for found in errors] == [("limit", 5)]


@pytest.mark.parametrize(
    "flood",
    [
        ANT + "x\n" * 20_000,
        "a\n-- NODES --\n" + "".join(f"{n}: word{n}\n" for n in range(50_000)),
        "-- x --\n" * 100_000,
        with_settings(POND, "name: a" + "\u0301\u0316" * 250_000),
        ANT + "-- INIT FORT --\n" + "🇫" * 250_000,
    ],
    ids=["bad lines", "unknown words", "blocks", "combining marks", "flags"],
)
def test_a_flood_of_faults_gives_a_short_report(flood):
    reading = read(flood)
    assert reading.fortress is None
    assert sum(len(found.message) for found in reading.diagnostics) < 1000

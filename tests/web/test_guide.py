"""What the guide says of its fortresses."""

import pytest

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.web.guide.pages import EXPERIMENTS, FORTRESSES


@pytest.mark.parametrize("name", FORTRESSES)
def test_none_draws_a_warning(name):
    assert diagnose(FORTRESSES[name]) == []


@pytest.mark.parametrize(("growth", "survive"), [(0, False), (4, True)])
def test_the_rabbits_starve_only_when_nothing_grows(growth, survive):
    meadow = FORTRESSES["meadow"]
    cells = meadow.population_cap // 2  # each has Clover or Soil
    result = fortress.evaluate([meadow], [meadow.seed], 2000, numbers={"growth": growth})
    assert (result.population.item() > cells) == survive


@pytest.mark.parametrize("level", [1, 2])
def test_archery_is_won_by_shooting(level):
    assert "X" in fortress.solve(FORTRESSES["archery"], level=level).keys


def ends_of(stem):
    design = EXPERIMENTS[stem]
    varied = (text.split(".") for text in design["vary"])
    vary = {name: list(map(int, values.split(","))) for name, values in varied}
    world, ticks = FORTRESSES[stem], int(design["ticks"][0])
    return fortress.sweep(world, vary, range(30), ticks, design["measure"], None).groupby([*vary])


def test_the_experiments_show_what_the_guide_explains():
    dead = ends_of("boom-and-bust")["count W"].agg(lambda wolves: (wolves == 0).sum())
    assert dead[[20, 30]].max() <= 2
    assert dead[[10, 50, 60]].min() >= 28
    cases = ends_of("epidemic")["cases"].mean()
    assert cases[60] < 0.2 * cases[0]
    dark = ends_of("moths")["percent_dark"].mean()
    assert dark[100, 70] > 90 > 10 > dark[0, 70]
    assert 15 < dark[:, 0].min() <= dark[:, 0].max() < 36

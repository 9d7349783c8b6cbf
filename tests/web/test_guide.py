"""What the guide says of its fortresses."""

import pytest

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.web.guide.pages import FORTRESSES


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

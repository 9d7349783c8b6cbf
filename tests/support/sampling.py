import pytest


def sampled(cases, quick):
    """Parameters of which the first few are quick, and the others slow."""
    cases = list(cases)
    return [*cases[:quick], *(pytest.param(one, marks=pytest.mark.slow) for one in cases[quick:])]

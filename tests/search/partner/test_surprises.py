from statistics import mean

import pytest

import fortress
from benchmarks.judging import UNSEEN, vitality
from fortress.search.partner.breeding import recruiting as bestiary


@pytest.fixture(scope="module")
def surprises():
    return [fortress.surprise(seed) for seed in range(4)]


def test_nearly_all_stay_alive_and_use_their_nodes_on_unseen_seeds(surprises):
    assert mean(all(run) for six in surprises for world in six for run in vitality(world)) >= 0.9


def test_six_differ_and_each_is_small_named_and_coloured(surprises):
    for six in surprises:
        assert len({world.name for world in six}) == len({world.entities for world in six}) == 6
        for world in six:
            assert fortress.parse(fortress.dumps(world)) == world
            assert 2 <= len({entity.name for entity in world.entities}) == len(world.entities) <= 5
            assert all(len(one.nodes) <= 5 and one.colour and one.sprite for one in world.entities)
            assert any(entity.name in world.notes for entity in world.entities)


def test_the_same_seed_gives_the_same_six_and_reports_its_progress(surprises):
    shares = []
    assert fortress.surprise(0, on_progress=shares.append) == surprises[0] != surprises[1]
    assert shares == sorted(shares)
    assert shares[0] == 0 < shares[-1] < 1


@pytest.mark.slow
def test_the_sliders_steer():
    def measure(busy, many):
        worlds = fortress.surprise(1, busy=busy, many=many)
        frames = [frame for world in worlds for frame in fortress.run(world, UNSEEN[0], 200)]
        population = mean(len(frame.instances) for frame in frames)
        return mean(len(frame.events) for frame in frames) / population, population

    (calm, many), (busy, few) = measure(0, 1), measure(1, 0)
    assert busy > 2 * calm
    assert many > 3 * few


@pytest.mark.parametrize("sliders", [{"busy": 1.1}, {"many": -1}, {"busy": float("nan")}])
def test_a_slider_out_of_range_is_refused_by_name(sliders):
    with pytest.raises(ValueError, match=f"{next(iter(sliders))} must be from 0 to 1"):
        fortress.surprise(1, **sliders)


def test_every_name_in_the_bestiary_has_its_looks():
    names = {name for roles in bestiary.PLACES.values() for some in roles.values() for name in some}
    assert names <= bestiary._models().keys()

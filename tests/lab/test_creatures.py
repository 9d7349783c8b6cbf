from statistics import fmean

import numpy as np
import pytest

from benchmarks.lab import SUSTAINED_STEPS, creatures, foragers, random_score, sustained
from fortress.lab.creatures import Creatures
from fortress.lab.kernel import anatomy
from fortress.lab.kernel.anatomy import INPUTS, Deed
from fortress.lab.settings import CreaturesRun

BARREN = {"step": 0, "habitat": {"food": 0, "barriers": []}}
UPKEEP = 0.1


def staged(*cast, habitat=BARREN, **settings):
    """Still creatures of size 1, each with a place and one deed that it always does."""
    world = creatures("0", habitat, **{"staging": 0, **settings})
    world.biome.run["living"] = len(cast)
    for number, (place, deed) in enumerate(cast):
        me = world.living[number]
        world.biome.places[:, number] = place
        # Neuron 0 is -1, neuron 1 is 0, and neuron 2 is 1.
        me["weights"], me["thresholds"][:3] = 0, (1e9, 0, -1e9)
        me["outputs"] = INPUTS + np.array([1, 1, 0, 0, *(2 * (deed == other) for other in Deed)])
        me["size"], me["reach"], me["sight"], me["energy"], me["yaw"] = 1, 2, 10, 80, 0
    return world


def test_foraging_evolves_and_its_controls_fail():
    worlds = foragers()
    assert fmean(world.benchmark() for world in worlds) >= 8
    assert fmean(world.benchmark(blind=True) for world in worlds) <= 1
    assert random_score() <= 1
    assert fmean(world.benchmark() for world in foragers(selection=False)) <= 2


def test_a_species_comes_to_sustain_itself_unless_heredity_is_broken():
    summaries = [world.summary() for world in sustained(SUSTAINED_STEPS)]
    assert len(summaries) >= 4
    assert fmean(summary["lineage_depth"] for summary in summaries) >= 20
    assert fmean(summary["benchmark_score"] for summary in summaries) >= 3
    assert sustained(4000, birth_mutation=1) == []


@pytest.mark.parametrize("energy", ["circular", "loss"])
def test_energy_is_conserved_in_the_circular_mode_alone(energy):
    famine = {"step": 3000, "habitat": {"food": 10}}
    world = creatures(
        "3", famine, {"step": 5000, "habitat": {"food": 300}}, energy=energy, staging=5
    )
    totals, births = [world.total_energy], False
    while world.step < 20_000:
        world.advance_to(world.step + 37)
        totals.append(world.total_energy)
        births |= world.living["depth"].any()
    assert births
    assert (max(totals) - min(totals) < 1e-6) == (energy == "circular")


def test_in_the_circular_mode_what_a_creature_used_is_food_where_it_dies():
    world = staged(((5, 6, 7), Deed.EAT), ((30, 30, 30), Deed.EAT), energy="circular")
    world.biome.rules["food"], world.biome.run["soil"] = 10, 0
    world.living["age"][0] = anatomy.LIFETIME - 2
    world.advance_to(2)
    assert world.picture(None).food == [[5, 6, 7]] * 3
    assert world.biome.nourishment[:3] == pytest.approx([30, 30, 20])


@pytest.mark.parametrize(("gap", "bitten"), [(1.9, True), (2.1, False)])
def test_a_bite_takes_one_within_reach_and_the_biter_gains_half(gap, bitten):
    world = staged(((10, 10, 10), Deed.FIGHT), ((10 + gap, 10, 10), Deed.EAT))
    world.advance_to(10)
    left = 80 - 10 * UPKEEP
    assert world.living["energy"] == pytest.approx([left + 5 * bitten, left - 10 * bitten])
    assert world.picture(None).herd.aggressions == [0.4, 0]


@pytest.mark.parametrize(("deed", "colour"), [(Deed.SIGNAL, (1, 0, 1)), (Deed.EAT, (0, 1, 1))])
def test_a_signal_changes_the_colour_that_others_see(deed, colour):
    world = staged(((10, 15, 10), deed), ((10, 10, 10), Deed.EAT))
    genes = world.living["genes"][0]
    genes[anatomy.FIRST_COLOUR :][:6] = 0, 255, 255, 255, 0, 255
    world.advance_to(1)
    to_the_left = 0, 1, 0
    assert world.living["signals"][1, :6] == pytest.approx([*to_the_left, *colour], abs=0.021)
    assert world.picture(None).herd.colours[0] == "#" + bytes(255 * n for n in colour).hex()


@pytest.mark.parametrize(("mutation", "least", "most"), [(0, 0, 0), (0.2, 15, 50)])
def test_a_child_is_cut_between_neurons_and_then_mutated(mutation, least, most):
    world = staged(((10, 10, 10), Deed.MATE), ((20, 10, 10), Deed.EAT), birth_mutation=mutation)
    world.living["genes"], world.living["age"] = [[0], [255]], 41
    world.advance_to(1)
    mother, _, child = world.living
    assert least <= np.isin(child["genes"], (0, 255), invert=True).sum() <= most
    if not mutation:
        (cut,) = np.flatnonzero(np.diff(child["genes"])) + 1
        assert cut % anatomy.NEURON_GENES == 0
    assert (child["energy"], mother["energy"]) == pytest.approx((20, 60 - UPKEEP))
    assert [kin.parents for kin in world.picture(int(child["id"])).watched.family] == [
        [1, 2],
        [],
        [],
    ]


@pytest.mark.parametrize(
    ("field", "value", "staging"),
    [("age", 40, 0), ("rest", 1, 0), ("energy", 44, 0), ("age", 41, 1)],
)
def test_the_young_the_tired_the_hungry_and_the_staged_do_not_mate(field, value, staging):
    world = staged(((10, 10, 10), Deed.MATE), ((20, 10, 10), Deed.EAT), staging=staging)
    world.living["genes"], world.living["age"], world.living[field] = 0, 41, value
    world.advance_to(1)
    assert len(world.living) == 2


def test_one_that_never_eats_starves_and_the_world_is_reloaded():
    world = staged(((10, 10, 10), Deed.EAT))
    world.living["energy"] = 9.5 * UPKEEP
    world.advance_to(9)
    assert len(world.living) == 1
    world.advance_to(10)
    assert (len(world.living), world.summary()["generation"], world.steps_since_reload) == (
        30,
        2,
        0,
    )


def test_a_barrier_stops_a_creature_and_costs_it_energy():
    world = staged(((18, 20, 20), Deed.EAT), habitat={"step": 0, "habitat": {"food": 0}})
    world.living["outputs"][0, 2], world.living["top_speed"] = INPUTS + 2, 1
    world.advance_to(5)
    assert world.biome.places[0, 0] == pytest.approx(19)
    assert world.living["energy"][0] == pytest.approx(80 - 5 * (UPKEEP + 0.05) - 4 * 0.1)
    assert world.living["signals"][0, 3:6] == pytest.approx([0, 0, 1], abs=0.021)


def test_layered_networks_never_loop_and_free_ones_do():
    own_place = INPUTS + np.arange(anatomy.NEURONS).repeat(anatomy.SOURCES)
    layered, free = (creatures(wiring=wiring).living for wiring in ("layered", "free"))
    assert (layered["sources"] < np.minimum(own_place // 8 * 8, 16)).all()
    assert (layered["outputs"] >= 16).all()
    assert (free["sources"] >= own_place).any()


def test_reach_sight_and_speed_share_one_budget():
    living = creatures().living
    assert living["reach"] / 1.5 + living["sight"] / 14 + living[
        "top_speed"
    ] / 0.7 == pytest.approx(3)


def test_a_species_thrives_at_once_in_another_world():
    home = creatures("9")
    home.advance_to(40_000)
    abroad = Creatures(CreaturesRun(seed="elsewhere", species=home.species()))
    assert abroad.living["genes"][0].tobytes().hex() == home.species().genomes[0]
    abroad.advance_to(4000)
    assert abroad.steps_since_reload == 4000

from statistics import fmean

import numpy as np
import pytest

from benchmarks.lab import SUSTAINED_STEPS, creatures, foragers, random_score, sustained
from fortress.lab.creatures import Creatures
from fortress.lab.kernel import anatomy
from fortress.lab.kernel.anatomy import INPUTS, Activity
from fortress.lab.settings import CreaturesSetup

BARREN = {"step": 0, "habitat": {"food": 0, "barriers": []}}
UPKEEP = 0.1


def staged(*cast, habitat=BARREN, **settings):
    """Still creatures of size 1, each with a place and one activity that it always does."""
    ecosystem = creatures("0", habitat, **{"staging": 0, **settings})
    ecosystem.biome.state["living"] = len(cast)
    for number, (place, activity) in enumerate(cast):
        me = ecosystem.living[number]
        ecosystem.biome.places[:, number] = place
        # Neuron 0 is -1, neuron 1 is 0, and neuron 2 is 1.
        me["weights"], me["thresholds"][:3] = 0, (1e9, 0, -1e9)
        me["outputs"] = INPUTS + np.array(
            [1, 1, 0, 0, *(2 * (activity == other) for other in Activity)]
        )
        me["size"], me["reach"], me["sight"], me["energy"], me["yaw"] = 1, 2, 10, 80, 0
    return ecosystem


def total_energy(ecosystem):
    """With what the living have spent, which comes back in the circular mode."""
    state, living = ecosystem.biome.state, ecosystem.living
    food = ecosystem.biome.nourishment[: state["pellets"]].sum()
    return float(state["soil"] + food + living["energy"].sum() + living["spent"].sum())


def test_foraging_evolves_and_its_controls_fail():
    ecosystems = foragers()
    assert fmean(ecosystem.benchmark() for ecosystem in ecosystems) >= 8
    assert fmean(ecosystem.benchmark(blind=True) for ecosystem in ecosystems) <= 1
    assert random_score() <= 1
    assert fmean(ecosystem.benchmark() for ecosystem in foragers(selection=False)) <= 2


@pytest.mark.slow
def test_a_species_comes_to_sustain_itself_unless_heredity_is_broken():
    summaries = [ecosystem.summary() for ecosystem in sustained(SUSTAINED_STEPS)]
    assert len(summaries) >= 4
    assert fmean(summary["lineage_depth"] for summary in summaries) >= 20
    assert fmean(summary["benchmark_score"] for summary in summaries) >= 3
    assert sustained(4000, birth_mutation=1) == []


@pytest.mark.parametrize("energy", ["circular", "loss"])
def test_energy_is_conserved_in_the_circular_mode_alone(energy):
    famine = {"step": 3000, "habitat": {"food": 10}}
    ecosystem = creatures(
        "3", famine, {"step": 5000, "habitat": {"food": 300}}, energy=energy, staging=5
    )
    totals, births = [total_energy(ecosystem)], False
    while ecosystem.step < 20_000:
        ecosystem.advance_to(ecosystem.step + 37)
        totals.append(total_energy(ecosystem))
        births |= ecosystem.living["depth"].any()
    assert births
    assert (max(totals) - min(totals) < 1e-6) == (energy == "circular")


def test_in_the_circular_mode_what_a_creature_used_is_food_where_it_dies():
    ecosystem = staged(((5, 6, 7), Activity.EAT), ((30, 30, 30), Activity.EAT), energy="circular")
    ecosystem.biome.rules["food"], ecosystem.biome.state["soil"] = 10, 0
    ecosystem.living["age"][0] = anatomy.LIFETIME - 2
    ecosystem.advance_to(2)
    assert ecosystem.snapshot(None).food == [[5, 6, 7]] * 3
    assert ecosystem.biome.nourishment[:3] == pytest.approx([30, 30, 20])


@pytest.mark.parametrize(("gap", "bitten"), [(1.9, True), (2.1, False)])
def test_a_bite_takes_one_within_reach_and_the_biter_gains_half(gap, bitten):
    ecosystem = staged(((10, 10, 10), Activity.FIGHT), ((10 + gap, 10, 10), Activity.EAT))
    ecosystem.advance_to(10)
    left = 80 - 10 * UPKEEP
    assert ecosystem.living["energy"] == pytest.approx([left + 5 * bitten, left - 10 * bitten])
    assert ecosystem.snapshot(None).herd.aggressions == [0.4, 0]


@pytest.mark.parametrize(
    ("activity", "colour"), [(Activity.SIGNAL, (1, 0, 1)), (Activity.EAT, (0, 1, 1))]
)
def test_a_signal_changes_the_colour_that_others_see(activity, colour):
    ecosystem = staged(((10, 15, 10), activity), ((10, 10, 10), Activity.EAT))
    genes = ecosystem.living["genes"][0]
    genes[anatomy.FIRST_COLOUR :][:6] = 0, 255, 255, 255, 0, 255
    ecosystem.advance_to(1)
    to_the_left = 0, 1, 0
    assert ecosystem.living["signals"][1, :6] == pytest.approx([*to_the_left, *colour], abs=0.021)
    assert ecosystem.snapshot(None).herd.colours[0] == "#" + bytes(255 * n for n in colour).hex()


@pytest.mark.parametrize(("mutation", "least", "most"), [(0, 0, 0), (0.2, 15, 50)])
def test_a_child_is_cut_between_neurons_and_then_mutated(mutation, least, most):
    ecosystem = staged(
        ((10, 10, 10), Activity.MATE), ((20, 10, 10), Activity.EAT), birth_mutation=mutation
    )
    ecosystem.living["genes"], ecosystem.living["age"] = [[0], [255]], 41
    ecosystem.advance_to(1)
    mother, _, child = ecosystem.living
    assert least <= np.isin(child["genes"], (0, 255), invert=True).sum() <= most
    if not mutation:
        (cut,) = np.flatnonzero(np.diff(child["genes"])) + 1
        assert cut % anatomy.NEURON_GENES == 0
    assert (child["energy"], mother["energy"]) == pytest.approx((20, 60 - UPKEEP))
    assert [kin.parents for kin in ecosystem.snapshot(int(child["id"])).watched.family] == [
        [1, 2],
        [],
        [],
    ]


@pytest.mark.parametrize(
    ("field", "value", "staging"),
    [("age", 40, 0), ("rest", 1, 0), ("energy", 44, 0), ("age", 41, 1)],
)
def test_the_young_the_tired_the_hungry_and_the_staged_do_not_mate(field, value, staging):
    ecosystem = staged(((10, 10, 10), Activity.MATE), ((20, 10, 10), Activity.EAT), staging=staging)
    ecosystem.living["genes"], ecosystem.living["age"], ecosystem.living[field] = 0, 41, value
    ecosystem.advance_to(1)
    assert len(ecosystem.living) == 2


def test_one_that_never_eats_starves_and_the_world_is_reloaded():
    ecosystem = staged(((10, 10, 10), Activity.EAT))
    ecosystem.living["energy"] = 9.5 * UPKEEP
    ecosystem.advance_to(9)
    assert len(ecosystem.living) == 1
    ecosystem.advance_to(10)
    assert (
        len(ecosystem.living),
        ecosystem.summary()["generation"],
        ecosystem.steps_since_reload,
    ) == (
        30,
        2,
        0,
    )


def test_a_barrier_stops_a_creature_and_costs_it_energy():
    ecosystem = staged(((18, 20, 20), Activity.EAT), habitat={"step": 0, "habitat": {"food": 0}})
    ecosystem.living["outputs"][0, 2], ecosystem.living["top_speed"] = INPUTS + 2, 1
    ecosystem.advance_to(5)
    assert ecosystem.biome.places[0, 0] == pytest.approx(19)
    assert ecosystem.living["energy"][0] == pytest.approx(80 - 5 * (UPKEEP + 0.05) - 4 * 0.1)
    assert ecosystem.living["signals"][0, 3:6] == pytest.approx([0, 0, 1], abs=0.021)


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
    abroad = Creatures(CreaturesSetup(seed="elsewhere", species=home.species()))
    assert abroad.living["genes"][0].tobytes().hex() == home.species().genomes[0]
    abroad.advance_to(4000)
    assert abroad.steps_since_reload == 4000

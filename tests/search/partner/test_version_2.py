"""What the partner keeps, counts and refuses where there are numbers, lists and levels."""

import random
from pathlib import Path

import pytest

import fortress
from fortress.model.checks.validation import find_errors
from fortress.search.partner.judging.levels import swapped
from fortress.search.partner.judging.observations import tell_of_world
from fortress.search.partner.judging.trials import Trials
from tests.search.partner.witness import watch
from tests.support.random_rules import random_fortress_2
from tests.support.sampling import sampled

WORLDS = Path(__file__).parents[1] / "worlds"
TEXT = (WORLDS / "burrow.txt").read_text("utf-8")
BURROW = fortress.parse(TEXT)
KEYS = "RRDDXLLUU..RRDD"


@pytest.mark.parametrize(("catcher", "victim"), [("@", ","), ("G", "b"), ("@", "b"), ("G", "@")])
def test_catches_by_taking_becoming_and_losing_are_counted_as_a_witness_does(catcher, victim):
    trials = Trials(random.Random(1), 1)
    seeds = trials.fresh_seeds()
    report = trials.play(BURROW, seeds)
    counted = report.catches[:, report.number(catcher), report.number(victim)].tolist()
    assert counted == [watch(BURROW, int(seed)).deeds[catcher, "caught", victim] for seed in seeds]
    assert any(counted)


def test_a_sparred_entity_keeps_its_chores_and_its_edges_that_act_in_every_mode():
    bout = fortress.spar(BURROW, "G", 1, quarry="@")
    owl = bout.fortress.entity("G")
    assert bout.improved
    assert all(str(node).endswith("change hunger by 1") for node in owl.nodes)
    feeding = [(edge.source, edge.destination) for edge in owl.edges if edge.then]
    assert feeding == [(number, number) for number in range(len(owl.nodes))]


def test_a_player_that_moves_by_key_is_taught_on_any_level_and_keeps_the_rest():
    lesson = fortress.teach(BURROW, "@", [(1, KEYS), (2, KEYS, 2)], 1)
    mouse = lesson.fortress.entity("@")
    assert not mouse.playable
    assert all(str(node).startswith("change paces by 1") for node in mouse.nodes)
    assert mouse.whenever == BURROW.entity("@").whenever


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("snake", 'turn it, in "face key"'),
        ("ghost-maze", 'turn it, in "face key"'),
        ("invaders", "step only left or right"),
        ("hop", "step only left or right"),
    ],
)
def test_a_player_that_does_not_choose_each_step_is_refused_with_the_reason(name, reason):
    with pytest.raises(ValueError, match=f"cannot be taught: .*{reason}"):
        fortress.teach(fortress.load(WORLDS / f"{name}.txt"), "@", [(1, KEYS)], 1)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("quest", "finds D ahead and keys > 0 then take D ahead, change keys by -1, sound door"),
        ("ice", "open ahead"),
        ("cave", "not facing up and not facing down then push O ahead"),
    ],
)
def test_rules_that_went_by_the_key_go_by_the_facing(name, rule):
    world = fortress.load(WORLDS / f"{name}.txt")
    lesson = fortress.teach(world, "@", [(1, KEYS)], 1)
    taught = lesson.fortress.entity("@")
    assert list(find_errors(lesson.fortress)) == []
    assert not taught.playable
    assert rule in map(str, (*taught.edges, *taught.whenever))
    assert len(taught.whenever) == len(world.entity("@").whenever)
    assert "go by the way that it faces" in lesson.message


def yard(node, rules):
    cast = f"@\n-- NODES --\n0: {node}\n-- WHENEVER --\n{rules}\n\nM\n-- NODES --\n0: move\n"
    rows = ["#" * 12, "#@.........#", *["#..........#"] * 6, "#.........M#", "#" * 12]
    return fortress.parse(f"{cast}\n-- INIT FORT --\n" + "\n".join(rows))


def played(world, choose):
    """200 keys, each chosen from the gaps to the M."""
    simulation = fortress.Simulation(world, 1)
    keys = ""
    for _ in range(200):
        me, other = simulation.frame.instances
        keys += choose(other.x - me.x, other.y - me.y)
        simulation.step(keys[-1])
    return [(1, keys)]


def toward(dx, dy):
    return "UD"[dy > 0] if abs(dy) > abs(dx) else "LR"[dx > 0] if dx else "."


def test_the_action_key_is_pressed_when_its_teacher_pressed_it():
    world = yard("play_move", "key action then sound hit")
    swings = played(world, lambda dx, dy: "X" if abs(dx) + abs(dy) <= 2 else toward(dx, dy))
    lesson = fortress.teach(world, "@", swings, 1)
    assert list(map(str, lesson.fortress.entity("@").whenever)) == ["within M 2 then sound hit"]
    assert 'it asks "within M 2"' in lesson.message
    peaceful = fortress.teach(world, "@", played(world, toward), 1)
    assert (peaceful.fortress.entity("@").whenever, "never" in peaceful.message) == ((), True)


def test_a_player_whose_rules_step_learns_to_turn():
    ways = ("up", "down", "left", "right")
    world = yard("idle", "\n".join(f"key {way} then move {way}" for way in ways))
    keys = ["R"]

    def restless(dx, dy):
        keys.append(toward(dx, dy).replace(".", keys[-1]))
        return keys[-1]

    lesson = fortress.teach(world, "@", played(world, restless), 1)
    assert list(map(str, lesson.fortress.entity("@").nodes)) == ["face to M"]
    frames = list(fortress.run(lesson.fortress, 1, 40))
    assert any(len({(one.x, one.y) for one in frame.instances}) == 1 for frame in frames)
    assert (lesson.agreement, lesson.single_action) == (1, "facing the nearest M")


def test_ideas_for_a_later_level_change_no_other():
    suggestions = fortress.suggest_entities(BURROW, 1, level=2)
    variations = fortress.breed(BURROW, 1, locked=BURROW.labels(), level=2)
    assert suggestions
    assert variations
    for offer in (*suggestions, *variations):
        first, second = offer.fortress.levels
        assert (first, second.name) == (BURROW.level(1), BURROW.level(2).name)
        assert list(find_errors(offer.fortress)) == []
    assert all(one.changes[0].endswith("in level 2.") for one in variations)
    assert any(one.fortress.level(2) != BURROW.level(2) for one in suggestions)
    assert "on level 2" in fortress.spar(BURROW, "G", 1, quarry="@", level=2).message


def test_the_trials_of_a_later_level_are_its_runs():
    world = fortress.parse(TEXT.replace("touch G then lose", "ticks = 3 * level then lose"))
    trials = Trials(random.Random(1), 1, level=2)
    report = trials.play(swapped(world, 2), trials.fresh_seeds())
    assert report.tally.runs["ticks"].max() == 6
    assert report.packed.fortress.level(2).instances == world.level(2).instances


@pytest.mark.parametrize("seed", sampled(range(6), quick=1))
def test_offers_for_any_fortress_are_valid_and_leave_its_other_levels_alone(seed):
    world = random_fortress_2(seed, sides=(5, 6, 8), most_instances=10)
    offers = [*fortress.breed(world, 1), *fortress.suggest_entities(world, 1, library=[BURROW])]
    for offer in offers:
        assert list(find_errors(offer.fortress)) == []
        assert offer.fortress.more_levels == world.more_levels


def test_a_seeker_is_seen_to_follow_its_target_and_only_while_it_seeks():
    world = fortress.parse(
        "S - Hound\n-- NODES --\n0: seek f\n\nW - Sleeper\n-- NODES --\n0: move\n1: seek f\n\n"
        "f - Fox\n-- NODES --\n0: move\n\n-- INIT FORT --\n#######\n#S.#.f#\n#W....#\n#######"
    )
    trials = Trials(random.Random(1), 1)
    assert tell_of_world(trials.sample(world, trials.fresh_seeds())) == "the Hound chases the Fox"

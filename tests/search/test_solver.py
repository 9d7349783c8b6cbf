import itertools
import random
from dataclasses import replace

import pytest

import fortress
from fortress.examples import load_examples
from fortress.model.entity import Entity
from fortress.model.fortress import Placement, blank_map
from fortress.model.phrases import GoalTerm
from fortress.model.rules import Node
from tests.support.strategies import random_fortress
from tests.support.texts import ONE_CRATE

CRATES = load_examples()["crates"]
STUCK = ONE_CRATE.replace("#@.*..X#", "#*@...X#")
WALKER = "@ - Walker\n-- NODES --\n0: play_move\n\nX - Exit\n-- NODES --\n0: idle\n"


def corridor(row, *parts, settings="win: all @ on X"):
    wall = "#" * (len(row) + 2)
    head = f"-- FORTRESS --\nseed: 1\n{settings}\n"
    return fortress.parse("\n".join([head, *parts, f"-- INIT FORT --\n{wall}\n#{row}#\n{wall}"]))


def last_frame(world, keys, seed=None):
    *_, frame = fortress.run(world, seed, 5000, inputs=keys)
    return frame


def test_the_crates_are_won_in_the_43_steps_that_their_notes_promise():
    solution = fortress.solve(CRATES)
    assert (solution.verdict, len(solution.keys), solution.seed) == ("winnable", 43, "1")
    assert last_frame(CRATES, solution.keys).status == "won"


def test_a_crate_in_a_corner_is_proved_stuck_at_once():
    solution = fortress.solve(fortress.parse(STUCK))
    assert (solution.verdict, solution.keys, solution.states) == ("unwinnable", None, 0)
    assert solution.message == "With seed 7, it cannot be won: no way of playing leads to a win."


@pytest.mark.parametrize(
    ("inputs", "keys"), [("", "RRRR"), ("RDU", "RRR"), ("RRRR", ""), ("RRRRLL", "")]
)
def test_the_search_starts_after_the_given_keys(inputs, keys):
    assert fortress.solve(fortress.parse(ONE_CRATE), inputs=inputs).keys == keys


def test_a_move_can_spoil_a_game():
    assert fortress.solve(CRATES, inputs="RRRRDL").verdict == "unwinnable"


def test_it_gives_up_at_its_budget():
    solution = fortress.solve(CRATES, states=50)
    assert (solution.verdict, solution.keys) == ("gave_up", None)
    assert "gave up after 50 states" in solution.message


def test_a_world_with_no_win_goal_is_not_searched():
    assert fortress.solve(replace(CRATES, win=())).message.endswith("it has no win goal.")


def test_a_random_seed_is_picked_and_told():
    solution = fortress.solve(replace(fortress.parse(ONE_CRATE), seed="__RANDOM__"))
    assert solution.seed.isdigit()


BLINKER = "b - Blinker\n-- NODES --\n0: idle\n1: idle\n-- EDGES --\n0-1: {0}\n1-0: {0}\n"


@pytest.mark.parametrize(
    ("extra", "states"),
    [
        ("b - Post\n-- NODES --\n0: idle\n", 3),
        (BLINKER.format("step 3"), 3 * 6),
        (BLINKER.format("after 4"), 3 * 8),
        # It draws from the stream at each tick, but nothing comes of it.
        (BLINKER.format("chance 0"), 3),
        # After its one random step it is still for ever, and the stream with it.
        ("b - Twitch\n-- NODES --\n0: move\n1: idle\n-- EDGES --\n0-1: none\n", 1 + 3),
    ],
)
def test_only_what_can_matter_tells_states_apart(extra, states):
    settings = "win: all @ on X\ninactive_limit: 1000000"
    world = corridor("@..#X#b", WALKER, extra, settings=settings)
    solution = fortress.solve(world)
    assert solution.verdict == "unwinnable"
    # A state may come up again when it is further from inactivity.
    assert states <= solution.states < 2 * states


def test_crates_that_have_changed_places_are_the_same_state():
    world = fortress.parse(ONE_CRATE.replace("all * on X", "no X"))
    crates = (Placement("*", 3, 3), Placement("*", 4, 4))
    world = replace(
        world, map=blank_map(8, 8), instances=(Placement("@", 1, 1), *crates, Placement("X", 1, 2))
    )
    cells = 6 * 6
    assert cells**2 < fortress.solve(world).states <= cells * (cells - 1) * (cells - 2) // 2


def test_waiting_is_found_even_where_standing_still_would_end_the_run():
    world = corridor("@.", WALKER, settings="win: ticks 12\ninactive_limit: 2")
    keys = fortress.solve(world).keys
    assert (len(keys), last_frame(world, keys).status) == (12, "won")


def test_a_deadline_is_kept_without_a_state_for_each_tick():
    timed = replace(CRATES, lose=(GoalTerm("ticks", n=43),))
    assert fortress.solve(timed).states <= fortress.solve(CRATES).states
    assert fortress.solve(replace(CRATES, lose=(GoalTerm("ticks", n=42),))).verdict == "unwinnable"


MORTAL = "@ - Walker\n-- NODES --\n0: play_move\n1: die\n-- EDGES --\n0-1: after 2\n"
EXIT = "X - Exit\n-- NODES --\n0: idle\n"
WANDERER = "b - Wanderer\n-- NODES --\n0: move\n"


@pytest.mark.parametrize(
    ("survivor", "verdict"), [(BLINKER.format("none"), "unwinnable"), (WANDERER, "gave_up")]
)
def test_a_run_that_goes_on_without_the_player_is_a_proof_only_if_it_repeats(survivor, verdict):
    settings = "win: no X\ninactive_limit: 1000000"
    world = corridor("@.X#b..", MORTAL, EXIT, survivor, settings=settings)
    assert fortress.solve(world).verdict == verdict


def random_game(seed):
    rng, world = random.Random(seed), random_fortress(seed, "abc")
    glyphs = [entity.glyph for entity in world.entities]
    action = rng.choice([Node("play_move"), Node("play_push", rng.choice(glyphs))])
    cells = list(itertools.product(range(1, 5), range(1, 4)))
    placed = ["@", "X", *rng.choices(glyphs, k=4)]
    goals = [
        GoalTerm("all", rng.choice(["@", *glyphs]), "X"),
        GoalTerm("no", rng.choice(glyphs)),
        GoalTerm("ticks", n=3),
    ]
    return replace(
        world,
        entities=(*world.entities, Entity("@", (action,)), Entity("X", (Node("idle"),))),
        map=blank_map(6, 5),
        instances=tuple(Placement(glyph, *rng.choice(cells)) for glyph in placed),
        inactive_limit=rng.choice([1, 100]),
        win=(goals[0], *rng.sample(goals[1:], rng.randint(0, 1))),
    )


def fewest_keys_by_trying_all(world, most):
    """Merges no states, and so checks all the merging."""
    runs = [fortress.Simulation(world, 1)]
    for keys in range(most + 1):
        for run in runs:
            while run.frame.status == "running" and not run.frame.needs_key and run.frame.tick < 99:
                run.step()
        if any(run.frame.status == "won" for run in runs):
            return keys
        waiting = [run for run in runs if run.frame.needs_key and keys < most]
        runs = [run.copy() for run in waiting for _ in "UDLR."]
        for run, key in zip(runs, itertools.cycle("UDLR.")):
            run.step(key)
    return None


def test_it_agrees_with_trying_every_sequence_of_keys_on_random_games():
    lengths = set()
    for world in map(random_game, range(120)):
        solution, fewest = (
            fortress.solve(world, 1, states=3000),
            fewest_keys_by_trying_all(world, 4),
        )
        if solution.keys is not None:
            assert last_frame(world, solution.keys, 1).status == "won"
        short = solution.keys is not None and len(solution.keys) <= 4
        assert (len(solution.keys) if short else None) == fewest
        lengths.add(fewest)
    assert lengths >= {1, 2, 3, 4, None}


@pytest.mark.parametrize("stem", ["ducklings", "castle-thief"])
def test_where_an_exact_search_gives_up_a_rough_one_finds_a_win(stem):
    world = load_examples()[stem]
    solution = fortress.solve(world, states=40_000)
    assert (solution.shortest, solution.states <= 40_000) == (False, True)
    assert solution.message.endswith("moves, and perhaps in fewer.")
    assert list(fortress.run(world, ticks=999, inputs=solution.keys))[-1].status == "won"


def test_a_seed_that_was_picked_at_random_is_named_only_if_it_matters():
    puzzle, chase = (replace(load_examples()[stem], seed="") for stem in ("crates", "ducklings"))
    assert fortress.solve(puzzle).message == "With any seed, it can be won in 43 moves."
    solution = fortress.solve(chase, states=10)
    assert solution.message.startswith(f"With seed {solution.seed}, ")

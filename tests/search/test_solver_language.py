"""The solver with numbers, facing, levels and the rest, against a search with no reductions."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import fortress
from fortress import Action, Condition, Entity, Expression, GoalTerm, Node, Placement, Rule
from fortress.engine.codes import key_code
from fortress.engine.inputs import KEYS, Run
from fortress.engine.programs import pack
from fortress.engine.stepping import Stepper
from fortress.examples import load_examples
from fortress.search.solver.solver import Solver
from fortress.time_limits import time_limit
from fortress.web.solutions.service import MOST_STATES
from tests.support.random_rules import random_fortress_2
from tests.support.texts import ONE_CRATE

WORLDS = {path.stem: fortress.load(path) for path in Path(__file__).with_name("worlds").iterdir()}
LEVELS = [
    pytest.param(world, level, id=f"{name} {level}")
    for name, world in [*load_examples().items(), *sorted(WORLDS.items())]
    for level in range(1, world.level_count + 1)
    if world.playable
]
GAITS = ["move key", "push a key", "face key, move ahead", "move key, add b behind", "play_push b"]
IDLE = (Node("idle"),)
DEPTH = 4


def game(rules, row="@..", settings="", numbers="n: 0"):
    wall = "#" * (len(row) + 2)
    return fortress.parse(
        f"-- FORTRESS --\nseed: 1\n{settings}\n\n-- FORTRESS NUMBERS --\n{numbers}\n\n"
        f"@ - Hero\n-- NODES --\n{rules}\n\n-- INIT FORT --\n{wall}\n#{row}#\n{wall}"
    )


def last_status(world, keys, seed=None, level=1):
    *_, frame = fortress.run(world, seed, 5000, inputs=keys, level=level)
    return frame.status


@pytest.mark.parametrize(
    ("rules", "keys"),
    [
        ("0: idle\n-- WHENEVER --\nkey action then change n by 1\nn = 2 then win", "XX"),
        ("0: move key\n-- WHENEVER --\nx = 3 and facing up then win", "RRU"),
        (
            "0: idle\n-- WHENEVER --\nkey any and not key up and not key down and not key left"
            " and not key right then win",
            "X",
        ),
        ("0: move key\n-- WHENEVER --\nx = 2 then lose\nx = 3 then win", None),
    ],
)
def test_a_game_may_be_won_by_an_action(rules, keys):
    solution = fortress.solve(game(rules))
    assert (solution.verdict, solution.keys) == ("winnable" if keys else "unwinnable", keys)


def test_a_run_may_be_given_other_starts():
    world = game("0: move key\n-- WHENEVER --\nx > n then win", numbers="n: 2")
    assert [fortress.solve(world, numbers={"N": n}).keys for n in (1, 2, 3)] == ["R", "RR", None]


def test_a_count_of_moves_that_nothing_reads_tells_no_states_apart():
    solution = fortress.solve(game("0: move key, change n by 1", settings="win: no @"))
    assert (solution.verdict, solution.states) == ("unwinnable", 3)


def test_a_counter_at_its_limit_does_not_hold_off_inactivity():
    rules = "0: change n by 1\n-- WHENEVER --\nkey action then idle"
    world = game(rules, settings="win: ticks 9\ninactive_limit: 2")
    assert fortress.solve(world).verdict == "winnable"
    assert fortress.solve(world, numbers={"n": 999_999_998}).verdict == "unwinnable"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0: play_push *", "0: play_push *, take * left"),
        ("0: play_push *", "0: play_push *, add X left"),
        ("0: play_push *", "0: play_push *\n-- WHENEVER --\ntouch X then win"),
        ("Crate\n-- NODES --\n0: idle", "Crate\n-- NODES --\n0: move right"),
        (
            "Crate\n-- NODES --\n0: idle",
            "Crate\n-- NODES --\n0: idle\n-- WHENEVER --\nage = 3 then die",
        ),
        (
            "Target\n-- NODES --\n0: idle",
            "Target\n-- NODES --\n0: idle\n-- WHENEVER --\nage = 3 then become X, clone to *",
        ),
    ],
)
def test_a_crate_in_a_corner_is_not_given_up_where_a_rule_can_save_it(old, new):
    world = fortress.parse(ONE_CRATE.replace("#@.*..X#", "#*@...X#").replace(old, new))
    assert last_status(world, fortress.solve(world).keys + ".") == "won"


def test_running_out_of_time_inside_a_tick_is_giving_up():
    world = game("0: move key, change n by 1\n-- WHENEVER --\nn < 0 then win")
    with time_limit(-1):
        assert fortress.solve(world).verdict == "gave_up"


def random_game(seed):
    """Half are calm: with no draws between keys, states repeat, and the merging is put to work."""
    rng = random.Random(seed)
    world = random_fortress_2(seed, "ab", sides=(5, 6), most_instances=3)
    if seed % 2:
        calm = [without_draws(entity, rng) for entity in world.entities]
        world = replace(world, entities=calm, turns="ordered")
    level = rng.randint(1, world.level_count)
    rows = world.level(level).map
    floor = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    if not floor:
        return random_game(seed + 10_000)
    hero = fortress.parse(f"@ - Hero\n-- NODES --\n0: {rng.choice(GAITS)}").entities[0]
    act = rng.choice([Action("take", "a", place="ahead"), Action("turn", place="left")])
    rules = [Rule([Condition("key", place=rng.choice(["action", "any"]))], [act])]
    score = Expression("number", number="score")
    goals = [
        GoalTerm("all", rng.choice("@@ab"), "X"),
        GoalTerm("no", rng.choice("ab")),
        GoalTerm(">", left=score, right=1),
        GoalTerm("ticks", n=3),
    ]
    win = rng.sample(goals, rng.choice([0, 1, 1, 1, 2]))
    if not win:
        parts = Condition("touch", "X"), Condition("facing", place=rng.choice(["up", "left"]))
        rules.append(Rule(parts[: rng.randint(1, 2)], [Action("win")]))
    levels = list(world.levels)
    placed = [*levels[level - 1].instances, *(Placement(one, *rng.choice(floor)) for one in "@X")]
    levels[level - 1] = replace(levels[level - 1], instances=rng.sample(placed, len(placed)))
    cast = (*world.entities, replace(hero, whenever=rules), Entity("X", IDLE))
    return replace(world, entities=cast, win=win, scatter=()).with_levels(levels), level


def without_draws(entity, rng):
    if rng.random() < 0.4:
        return replace(entity, nodes=IDLE, edges=(), whenever=())

    def calm(lines):
        return [line for line in lines if not line.reads("stream")]

    nodes = [IDLE[0] if node.reads("stream") else node for node in entity.nodes]
    return replace(entity, nodes=nodes, edges=calm(entity.edges), whenever=calm(entity.whenever))


def fewest_keys_by_trying_all(world, level, most):
    """Merges no states, and prunes none."""
    run = Stepper(pack(world, level=level))
    run.start(Run("1", level=level))

    def fewest(most):
        while run.status == "running" and not run.needs_key and run.tick < 40:
            run.step(key_code("."))
        if run.status == "won":
            return 0
        if most == 0 or not run.needs_key:
            return None
        moment, best = run.snapshot(), None
        for key in KEYS:
            run.restore(moment)
            run.step(key_code(key))
            if best != 1 and (more := fewest((best or most + 1) - 2)) is not None:
                best = more + 1
        return best

    return fewest(most)


def wins_by_luck(world, level, most):
    """Random keys reach deeper than trying them all can."""
    rng, run = random.Random(0), Stepper(pack(world, level=level))
    for _ in range(40):
        run.start(Run("1", level=level))
        keys = rng.choices(KEYS, k=most)
        while run.status == "running" and run.tick < 40 and (keys or not run.needs_key):
            run.step(key_code(keys.pop() if run.needs_key else "."))
        if run.status == "won":
            return True
    return False


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 500), marks=pytest.mark.slow)])
def test_it_agrees_with_trying_every_sequence_of_all_six_keys(seeds):
    seen = Counter()
    for seed in seeds:
        world, level = random_game(seed)
        solution = fortress.solve(world, 1, states=4000, level=level)
        fewest = fewest_keys_by_trying_all(world, level, DEPTH)
        if solution.keys is not None:
            assert last_status(world, solution.keys, 1, level) == "won", seed
        if fewest is not None:
            assert len(solution.keys) == fewest, seed
        elif solution.shortest or solution.verdict == "unwinnable":
            most = len(solution.keys) - 1 if solution.keys else 25
            assert not wins_by_luck(world, level, most), seed
        seen[solution.verdict, fewest] += 1
    assert {("unwinnable", None), ("winnable", 1), ("winnable", 2), ("winnable", 3)} <= set(seen)


@pytest.mark.parametrize(("world", "level"), LEVELS)
def test_the_rough_search_alone_wins_every_level_within_the_sites_budget(world, level):
    seed = 1 if world.seed == "__RANDOM__" else None
    solver = Solver(world, Run.of(world, seed, "", level), MOST_STATES)
    solver.roughen()
    while (solution := solver.work()) is None:
        pass
    assert last_status(world, solution.keys, seed, level) == "won"
